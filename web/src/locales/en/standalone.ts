import type { Imported } from "../../net/wire";
import { count } from "./plural";

export const standalone = {
  stages: {
    downloading: "Downloading the game, just this once.",
    interrupted: "The connection has dropped. The download goes on when it is back.",
    outdated: "A newer version has come out meanwhile. Restart to download it.",
    starting: "Starting the game…",
    failed: "The game has stopped, or this browser cannot run it. What was saved is still there.",
  },
  storageLost:
    "The game cannot reach its storage, as can happen after a while in the background. Restart it: what was saved is still there.",
  megabytes: (done: string, total: string) => `${done} of ${total} MB`,
  restart: "Restart",
  updateReady: "A new version is ready. Your matches and pads stay as they are.",
  update: "Update now",

  noFriend: "Inviting a friend by a link needs a ginromi server.",
  noMove: "To play on from another device, export your matches on the first page.",
  noFollow: "Following the score on another phone needs a ginromi server.",
  unanswered:
    "This is not saved yet. Trying again: it will be saved only once. If that takes long, restart the game.",

  shuffledHere: "Shuffled here",
  aboutShuffle: [
    "The cards are shuffled on your own device, with its random numbers. The bot is shown only what a player in its seat would see.",
    "The program that deals is also the one telling you this, so nobody else has checked it. Once the match is over, you can download its record and have “ginromi verify” repeat the shuffles and the bot's moves on a computer.",
  ],

  thisDevice: "On this device",
  offline: {
    downloading: "The game does not work offline yet: it is still being saved.",
    ready: "The game now works with no network.",
    unavailable:
      "Here the game needs the network. Offline play takes an https address, and a browser that lets the site store data.",
  },
  install: "Add to home screen",
  howToInstall: "To keep it at hand, choose Add to Home Screen in the browser's Share or ⋮ menu.",
  homeScreen: {
    readyHere: "In this browser, the game now works with no network.",
    separate:
      "The game on your home screen is a separate copy. It needs the network at first, and it does not see what you played here.",
    exportFirst: "Save your matches, pads, clubs and puzzle rating to Files:",
    add: "In the browser's Share menu, choose Add to Home Screen.",
    open: "Open it from the home screen while you are online, and wait until it says that it works with no network.",
    importThere: "There, press Import from a file, and choose the file that you saved.",
    title: "The game on your home screen",
    stayOnline: "Stay online for now: this copy is still saving the game.",
    bringMatches:
      "Have you played in the browser? Press Export everything on the first page there, and import that file here.",
  },
  kept: "Your matches, pads, clubs and puzzle rating are kept here, and nowhere else.",
  keptForNow:
    "Your matches, pads, clubs and puzzle rating are kept only here. The browser may clear them, so export them now and then.",
  credits: "Credits and licences",
  exportAll: "Export everything",
  importAll: "Import from a file",
  importing: "Checking the file…",
  imported: ({ matches, pads, clubs, answers }: Imported) =>
    matches + pads + clubs + answers
      ? `Added or updated: ${count(matches, "match", "matches")} and ${count(pads, "pad")}.${clubs ? ` Clubs: ${clubs}.` : ""}${answers ? ` Answers to puzzles: ${answers}.` : ""}`
      : "This device already has all that is in the file.",

  /** The standalone app's error messages, by code. They add to the usual ones, or replace them. */
  problems: {
    storage:
      "The browser's storage does not answer, so this was not saved. Try again, or restart the game.",
    storage_full:
      "The device is full, so this was not saved. All before it is safe. Free some space, and try again.",
    storage_forbidden:
      "This browser does not let the game store anything, so it cannot keep a match or a pad. Allow this site to store data, and reload.",
    storage_newer:
      "A newer version of the game has stored its data here. Update the game to go on.",
    offline: "That did not work. Please try again.",
    busy: "The game is still busy with other work. Please try again in a moment.",
    stale: "Something changed in another tab just now. Check it, and try again.",
    written_elsewhere: "The sheet has changed in another tab. Close this, and check it first.",
    no_seat: "This match is not on this device.",
    no_review: "This review is not on this device.",
    no_pad: "This score pad is not on this device.",
    table_full: "This match cannot get any longer. Resign it in the menu, and start another.",
    other_tabs: "The game is open in another tab too. Close that first.",
    import_foreign: "This is not a file that Gin römi exported. Nothing has changed.",
    import_damaged: "This file is damaged or incomplete. Nothing has changed.",
    import_newer: "A newer version made this file. Update the game first. Nothing has changed.",
    import_too_large: "This file is over the limit of 50 MB. Nothing has changed.",
  },
};
