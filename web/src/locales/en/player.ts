import { count } from "./plural";

export const player = {
  title: "Your devices",
  about: "This server remembers your matches, pads and clubs by a cookie, with no account.",
  noCookies:
    "This browser refuses the server's cookie, so your matches last only as long as its own storage.",
  unnamedDevice: "A device",
  thisDevice: "This one",
  lastUsed: (date: string) => `Last used ${date}`,
  addDevice: "Link another device",
  aboutLink:
    "Open this link on your other device within 15 minutes. It works once. Keep it to yourself: it opens all your matches.",
  deviceAdded: "The other device is linked. Both now have all your matches.",
  signOut: "Sign out",
  signOutText:
    "That device will no longer open your matches or change your score pads and clubs. They stay on this one. Anybody else who writes on the same pads or clubs by a link can then only follow them.",
  signOutThisText:
    "This device will forget your matches, score pads and clubs. They stay on your others. Anybody else who writes on the same pads or clubs by a link can then only follow them.",
  signedOut: "This device has been signed out, and has forgotten its matches.",
  deleteAll: "Delete all my data",
  deleteTitle: "Delete all your data?",
  deleteText:
    "Your matches against bots, your puzzle rating, and the score pads, clubs and reviews that you made, are deleted for good: on all your devices, and for everybody who has their links. You resign any match that is running against a friend. A friend keeps the matches that you played together, and their own reviews of them, with your name.",
  delete: "Delete",
  deleted: "Your data has been deleted.",

  linkTitle: "Link this device",
  linkText: (matches: number) =>
    `The other device has ${count(matches, "match", "matches")}. Once linked, both have those, and all that are on this one.`,
  linkWarning:
    "Go on only if you made this link yourself. Whoever made it will see your cards, and can play for you.",
  link: "Link this device",
  alreadyLinked: "This device is linked already.",

  loading: "Loading your matches and score pads…",
  stale: {
    offline: "No connection to the server.",
    refused: "The server cannot list your matches just now.",
    asOf: (when: string) => `This page is as it was on ${when}.`,
    notLoaded: "Your lists will appear once it answers.",
  },
  unseen: "While you were away",
  clubs: "Your clubs",
  clubSize: (members: number, evenings: number) =>
    `${count(members, "member")}, ${count(evenings, "evening")}`,
  copy: (number: number) => `imported copy ${number}`,
  removeRow: (names: string) => `Remove: ${names}`,
  removal: {
    match: "Remove this match?",
    pad: "Remove this score pad?",
    club: "Remove this club?",
    clubDeleted: "Its members, evenings and seasons go with it.",
    review: "Remove this review?",
    matchDeleted: "It is deleted for good, with its reviews, and no longer counts in your results.",
    friendKeeps: (name: string) =>
      `You will not be able to open it again, or to play a rematch from it. ${name} keeps it.`,
    deleted: "It is deleted for good.",
    deletedForAll: "It is deleted for good, for everybody who has its link.",
    reviewDeleted:
      "It is deleted for good and its link stops working, unless somebody else has had the same match reviewed.",
    ownerKeeps: "It only leaves your list. Whoever made it keeps it.",
    remove: "Remove",
  },
  wasDeleted: {
    no_pad: "This score pad has been deleted.",
    no_club: "This club has been deleted.",
    no_review: "This review has been deleted.",
  },
  hasLeft: (name: string) => `${name} has left for good, so there can be no rematch.`,

  invitedElsewhere:
    "Only the browser that made the invitation can show it again. If you have sent it, it still works. A new link cancels it.",
  newInvitation: "Make a new link",
  deadLinks: {
    used: "This link has been used already. Ask for a new one.",
    cancelled: "This link has been cancelled.",
    replaced: "This link was cancelled when a newer one was made. Ask for that one.",
    expired: "This link has expired. Ask for a new one.",
  },

  beforeDeal: {
    shuffling: "Shuffling the cards…",
    title: "The cards are not dealt yet",
    why: (name: string) =>
      `The cards are dealt when ${name} next opens this match. Both your browsers help to shuffle, so that nobody can stack the deck.`,
    mayLeave: "You need not wait here. The first page will show when it is your turn.",
    inList: {
      mine: "Open the match, and the cards are shuffled.",
      theirs: (name: string) => `The cards are dealt when ${name} opens the match.`,
    },
  },
  tooLate: {
    seat_taken: {
      title: "Your friend has joined",
      text: "It was too late to cancel the invitation, so the match is on. If you do not want to play, you can resign in the menu.",
    },
    not_overdue: {
      title: "The match goes on",
      text: "Your friend has moved meanwhile, or still has time to move.",
    },
    offer_gone: {
      title: "That offer is gone",
      text: "The offer of a rematch was declined or withdrawn meanwhile.",
    },
  },

  lastActive: {
    minutes: (minutes: number) => `active ${minutes} min ago`,
    hours: (hours: number) => `active ${count(hours, "hour", "hours")} ago`,
    days: (days: number) => `active ${days} days ago`,
  },
  due: {
    mine: (when: string) => `Your move is due by ${when}`,
    theirs: (when: string) => `Their move is due by ${when}`,
  },
  overdue: {
    mine: "Your move is late, so your friend may claim the match",
    theirs: "Their move is late: claim the match, or call it off",
  },
  dueInList: (when: string) => `Due by ${when}`,
  overdueInList: {
    mine: (name: string) => `Your move is late, so ${name} may claim the match.`,
    theirs: (name: string) => `${name} is late with a move. You may claim the match.`,
  },
  lateMoves: "Late moves",
  deadlineTitle: "Three days for a move",
  aboutDeadline:
    "After three days without a move, the one who waits may claim the match or call it off. Nothing happens by itself: until they do, play can go on.",
  aboutClaim: "If you claim it, you win. If you call it off, nobody does. Neither can be undone.",
  claimOrCallOff: "Claim or call off",
  claim: "Claim the match",
  callOff: "Call it off",
  calledOff: "The match was called off",
  nextMatch: "Next:",
};
