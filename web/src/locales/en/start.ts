import { count } from "./plural";

export const start = {
  play: "Play",
  playMatch: "Play a match",
  choices: "Opponent and rules",
  houseRules: "house rules",
  length: (target: number | null, deals: number | null) =>
    [target && `to ${target}`, deals && count(deals, "deal")].filter(Boolean).join(", ") ||
    "no end",
  club: "Club",
  friend: "A friend",
  practice: "Practice",
  below: "Your matches and more",
  waiting: "Waiting for you",
  moreWaiting: (n: number) => `${n} more waiting`,
  goOn: "Continue your match",
  late: "Their move is late",
  declined: "Rematch declined",
  newcomer: ["New to Gin römi?", "Learn it in one guided deal."],
  noGuidedDeal: "No, thanks",

  friendTitle: "Play a friend",
  where: "Where is your friend?",
  ways: { link: "Send a link", here: "On this device" },
  aboutWays: {
    link: "You each play on your own device, and need not be online together.",
    here: "You take turns, and the cards are hidden in between.",
  },
  turnOf: (name: string) => `${name} to move`,
  wonBy: (name: string) => `${name} won`,

  newPad: "Start a new score pad",
  retrying: "The page keeps trying by itself.",
};
