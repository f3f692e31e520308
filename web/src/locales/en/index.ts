import type { Bonus, Outcome, Rules } from "../../net/wire";
import { board } from "./board";
import { coach } from "./coach";
import { daily, dailyProblems } from "./daily";
import { finish } from "./finish";
import { GinWord, ginWord } from "./gin";
import { invitation } from "./invitation";
import { ownLevel } from "./level";
import { pad } from "./pad";
import { play } from "./play";
import { player } from "./player";
import { count } from "./plural";
import { analysis, habits } from "./practice";
import { puzzleProblems, puzzles } from "./puzzles";
import { rulesPage } from "./rules";
import { standalone } from "./standalone";
import { start } from "./start";

/** Each option needs a label, and a text for each of its values that is a word or null. */
type OptionWords = {
  [Name in keyof Rules]: Record<"label" | `${Exclude<Rules[Name], number | boolean>}`, string> &
    Record<number, string>;
};

function matchLength({ target, deals }: Rules): string {
  if (target && deals) return `To ${count(target, "point")}, or ${count(deals, "deal")} at most.`;
  if (target) return `To ${count(target, "point")}.`;
  return deals ? `${count(deals, "deal")}.` : "For as long as you like.";
}

/** Where a message takes `name: string | null`, null is the player themselves. */
export const en = {
  tagline: "The Hungarian gin rummy",
  rules: "Rules",
  settings: "Settings",
  menu: "Menu",
  close: "Close",
  cancel: "Cancel",
  home: "Home",
  reload: "Reload",
  or: "or",
  language: "Language",
  languageName: "English",
  theme: "Appearance",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  fourColours: "Four-colour suits",
  sound: "Sound",

  opponent: "Opponent",
  level: "Level",
  bots: {
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    expert: "Expert",
    "expert:rollouts=0": "Quick expert",
  },
  aboutBots: {
    easy: "Forgets the discards, and clings to high cards.",
    medium: "Plays soundly, but slips now and then.",
    hard: "Remembers most discards, and seldom slips.",
    expert: "Forgets nothing, and thinks ahead.",
  },
  aboutOwnBot: "Added by whoever runs this server.",
  preparing: "Getting ready…",
  bot: (name: string) => `${name} bot`,
  yourName: "Your name",
  defaultName: "Player",
  defaultGuest: "Guest",
  variant: "Game",
  presets: {
    romi: ["Gin römi", "The upcard sets the limit; the loser gets minus points."],
    gin: ["Gin", "Knock with 10 or less; the winner gets the difference."],
    oklahoma: ["Oklahoma", "The upcard sets the limit; a spade doubles the points."],
    classic: ["Classic", "Gin with big gin, and game, box and shutout bonuses."],
  } as Record<"romi" | "gin" | "oklahoma" | "classic", [name: string, about: string]>,
  houseRules: "House rules",
  changed: (n: number) => `(${n} changed)`,
  resetRules: "Back to the usual rules",
  restoreRules: "Bring back my changes",
  options: (rules: Rules): OptionWords => ({
    knock_limit: {
      label: "Knock limit",
      upcard: "The upcard's value",
      0: `${ginWord(rules)} only`,
    },
    ace_limit: { label: "Under an ace", 0: `${GinWord(rules)} only`, 1: "Knock with 1" },
    scoring: { label: "Scoring", debit: "Minus points", difference: "Difference" },
    set_aside: { label: "The defender sets aside", cards: "Whole cards", points: "Points" },
    knock_bonus: { label: "For a knock" },
    gin_bonus: { label: `For ${ginWord(rules)}` },
    undercut_bonus: { label: "For an undercut" },
    spades_double: { label: "A spade upcard doubles the points" },
    return_taken: { label: "A card just taken may be discarded" },
    last_offer: { label: "The last discard may be taken" },
    next_dealer: {
      label: "Next dealer",
      loser: "The loser",
      winner: "The winner",
      alternate: "In turn",
    },
    target: { label: "Points to win", null: "no limit" },
    deals: { label: "Deals at most", null: "no limit" },
    big_gin_bonus: {
      label: `For big ${ginWord(rules)}: all eleven cards melded`,
      null: "not played",
    },
    game_bonus: { label: "Game bonus" },
    box_bonus: { label: "Box bonus" },
    shutout_bonus: { label: "Shutout bonus" },
    gin_boxes: { label: `Extra boxes for ${ginWord(rules)}` },
    undercut_boxes: { label: "Extra boxes for an undercut" },
  }),
  deal: "Deal",
  invite: "Invite a friend",
  more: {
    lessons: ["Lessons", "Rules of thumb, and puzzles to try them on."],
    learn: ["Guided deal", "New to the game? Learn it in a few minutes."],
    habits: ["Level and habits", "See how well you play, and where your points go."],
    analyse: ["Any position", "Ask the coach about a hand from real cards."],
    record: ["Open a record", "The coach reviews a saved match."],
  },
  unfinished: "Unfinished matches",
  past: "Past matches",
  openedRecords: "Opened records",
  showAll: (n: number) => `Show all ${n}`,
  emptySeat: "Your friend",
  states: {
    waiting: "Invitation open",
    playing: "In progress",
    yourTurn: "Your turn",
    offered: "Rematch offered",
    offering: "No answer yet",
    calledOff: "Called off",
    won: "You won",
    lost: "You lost",
  },
  forgetMatch: "Remove it from my list",

  ...invitation,
  waitingFor: (name: string) => `Waiting for ${name}`,
  youAreReady: "You are ready",
  cancelInvitation: "Cancel the invitation",
  connected: "connected",
  away: "not connected",
  reconnectingToSend: "Reconnecting… Your move will be sent.",
  reconnecting: "Reconnecting… Nothing is lost.",

  ...board,
  ...play,
  whyGin: (rules: Rules, big: boolean) =>
    `All ${big ? "eleven" : "ten"} cards are melded, and nothing is laid off on ${ginWord(rules)}.`,
  why: (outcome: Outcome, knocked: number, left: number): string => {
    if (outcome === "knock") return `The knocker's ${knocked} is less than the defender's ${left}.`;
    if (knocked === left) return `Both have ${left}, and a tie goes against the knocker.`;
    return `The defender's ${left} is less than the knocker's ${knocked}.`;
  },
  voidReasons: {
    stock_out: "The stock ran out, so nobody scores.",
    no_draws: "Thirty turns went by without a draw, so nobody scores.",
  },
  layOffs: "Laid off by the defender:",
  reasons: {
    knock_bonus: "for the knock",
    gin: (rules: Rules, big: boolean) => `for ${ginWord(rules, big)}`,
    undercut_bonus: "for the undercut",
    debit: "deadwood, as minus points",
    doubled: "doubled by the spade upcard",
    difference: (more: number, less: number) => `the difference, ${more} − ${less}`,
    pointsAside: "the knocker's deadwood is taken off",
    nothingAside: (limit: number) => `no card of ${limit} or less to set aside`,
    cardsAside: (limit: number) => `set aside, worth up to ${limit}:`,
  },
  nextDeal: "Next deal",
  seeResult: "Match result",
  verdicts: {
    fair: "Fair deal",
    daily: "The day's own cards",
    failed: "Unfair deal!",
    restarted: "Shuffled twice",
    replayed: "Played twice",
    elsewhere: "Shuffled elsewhere",
    unchecked: "Not checked here",
  },
  verdictMeanings: {
    fair: "Your browser checked it: every card that you saw came from a shuffle that nobody could choose.",
    daily: "This device checked it: every card that you saw came from the deck of that date.",
    failed:
      "The cards do not match the shuffle that the server promised. Do not trust this deal, or this server.",
    restarted:
      "The cards match the shuffle, but it was started again after your part was known. That happens when a player changes device, or the server is restored from a backup. If neither happened, be wary.",
    replayed:
      "The cards match the shuffle, but moves were undone that you did not take back in this browser. That happens when you take a move back on another device, or the server is restored from a backup. If neither happened, be wary.",
    elsewhere:
      "The cards match the shuffle, but your part of it did not come from this browser. That happens when the match is also open on another device or in another window. If it was not, be wary.",
    unchecked:
      "This browser has no note of the shuffle, so it cannot check it. Another of your devices took part in it, or this one's storage was full or cleared.",
  },
  howShuffleWorks:
    "Before a deal, the server and each player's browser pick a secret random number and show only its fingerprint. The deck is made from all of them together, so nobody can arrange it. After the deal, the server shows its number, and your browser repeats the shuffle.",
  whatShuffleCannot:
    "This proves that the deck was not stacked. It cannot stop whoever runs the server from looking at the cards.",
  howDailyIsDealt:
    "The deck follows from the date alone, so everybody gets the same cards. It is no secret: anybody can compute it.",
  serverSecret: "The server's number:",

  scoreSheet: "Score sheet",
  dealColumn: "Deal",
  dealNumber: (n: number) => `Deal ${n}`,
  total: "Total",
  outcome: ({ outcome, big_gin }: { outcome: Outcome; big_gin: boolean }, rules: Rules): string =>
    outcome === "gin" ? ginWord(rules, big_gin) : outcome,
  bonuses: {
    game_bonus: ["Game bonus", () => "for winning the match"],
    shutout_bonus: ["Shutout bonus", () => "for winning every deal"],
    extra_boxes: ["Extra boxes", (n, each) => `${n} ×\u00a0${each}`],
    box_bonus: ["Box bonus", (n, each) => `${count(n, "deal")} won ×\u00a0${each}`],
  } as Record<Bonus["reason"], [name: string, why: (n: number, each: number) => string]>,
  finalScore: "Final score",
  matchLength,
  youWon: "You win the match!",
  theyWon: (name: string) => `${name} wins the match`,
  concessions: {
    resignation: (name: string | null) => `${name ?? "You"} resigned.`,
    forfeit: (name: string | null) => `${name ?? "You"} could not move, and forfeited.`,
    timeout: (name: string | null) => `${name ?? "You"} did not move for three days.`,
    called_off: () => "There was no move for three days, and nobody wins.",
    practice: () => "It was played at the match's score, and does not count in your results.",
  },
  playedOut: "The match was played to its end.",
  lastShowdown: "See the last deal",
  rematchOffered: "You have offered a rematch.",
  withdrawOffer: "Withdraw the offer",
  declineOffer: "No, thanks",
  wantsRematch: (name: string) => `${name} would like a rematch.`,
  fileReady: "The file is ready",
  saveFile: "Save or send",
  declinedOffer: (name: string) => `${name} declined the rematch.`,
  downloadRecord: "Download the record",
  botSeed: (seed: string) => `The bot's seed: ${seed}`,
  resign: "Resign",
  resignTitle: "Resign the match?",
  resignText: "Your opponent wins, and the running deal is not scored.",
  playOn: "Play on",

  rateLimited: {
    tables: (minutes: number) =>
      `The server allows your network no more new matches, pads, clubs or links for now. Try again in ${count(minutes, "minute")}.`,
    reviews: (minutes: number) =>
      `The server allows your network no more new reviews for now. Try again in ${count(minutes, "minute")}.`,
  },
  problems: {
    ...dailyProblems,
    ...puzzleProblems,
    unknown: "That did not work. Please try again.",
    offline: "The server does not answer. Is it still running?",
    storage: "The server cannot reach its database just now. Please try again.",
    busy: "The server is very busy. Please try again in a moment.",
    too_fast: "That was too fast for this server. Please wait a few seconds.",
    seat_sockets: "This match is open in too many tabs. Close another, and this one will go on.",
    address_sockets: "Too many tables are open on your network. Close one, or wait a little.",
    table_full:
      "This match is as long as the server allows. Resign it in the menu, and start another.",
    in_play: "You are playing this hand against a friend. The coach can look at it after the deal.",
    engine_failed:
      "The bot could not work out its move, perhaps for lack of memory. It is trying again.",
    review_not_stored:
      "The review could not be saved, perhaps because the storage is full. Reload the page to try again.",
    review_failed: "The coach could not review this deal. Reload the page to try again.",
    too_long: "This match is too long to review here. Download it, and use: ginromi review",
    no_seat:
      "You have no seat at this table. It may have moved to another device, or been deleted. If you joined in another browser, open your invitation here.",
    seat_moved: "Your seat has moved to another device.",
    ticket_gone: "This link does not work. Is it complete? If so, ask for a new one.",
    no_player: "This needs the server's cookie. Allow cookies for this site, and reload.",
    name_length: "A name has from 1 to 40 characters.",
    name_characters: "The name has an invisible or damaged character. Please type it again.",
    target_out_of_reach:
      "Nobody could ever score with these rules. Give points for römi, or limit the deals.",
    stale: "Something changed on another device just now. Check it, and try again.",
    file_too_large: "That file is too large for a match record: the limit is 256 kB.",
    not_fetched: "This part of the game could not be downloaded. Is the server still running?",
    cut_off_link: "The end of this link is missing. Copy all of it, or ask for it again.",
    malformed: "Something here is too long, or damaged. If you opened a link, is it complete?",
    no_review: "This link opens no review. Is it complete?",
    no_pad: "This link opens no score pad. Is it complete?",
    no_club:
      "This link opens no club. If it is complete, it has been withdrawn: ask for a new one.",
    read_only: "This link does not allow that.",
    club_changed: "Somebody else has just changed this. Check it, and try again if need be.",
    club_worn_out: "This club has had 100,000 changes, and takes no more. Please start a new one.",
    pad_worn_out: "This pad has had 1,000 changes, and takes no more. Please start a new one.",
    who_finished: "Choose who finished the deal.",
    needs_cards:
      "After a knock, cards may be set aside, so a total is not enough. Choose Card by card.",
    eleven_cards: "Only ten of the eleven cards are given. Add one, or turn the switch off.",
    written_elsewhere: "The sheet has changed on another device. Close this, and check it first.",
    bad_option_value: "One of the numbers is missing or out of range.",
  },
  finish,
  ownLevel,
  rulesPage,
  coach,
  daily,
  habits,
  puzzles,
  analysis,
  pad,
  player,
  standalone,
  start,
};

export type Words = typeof en;
