/** The numbers of one step, which all come from the rules. */
export interface Figures {
  ace: number;
  court: number;
  limit: number;
  /** The learner's deadwood after the step's move, or at the showdown. */
  mine: number;
  /** The teacher's deadwood at the showdown. */
  theirs: number;
  /** The winner's points, which are a bonus and any difference in deadwood. */
  won: number;
  bonus: number;
  /** The loser's minus points. */
  debit: number;
}

const steps = {
  melds: () =>
    "Your aim is to put your cards in melds: runs in one suit, like {4S}{5S}{6S}, or three or four of one rank.",
  deadwood: (n: Figures) =>
    `The rest is deadwood, and less is better. An ace counts ${n.ace}, a court card ${n.court}, the others their number.`,
  limit: (n: Figures) =>
    `The upcard is {7H}, so this deal's limit is ${n.limit}. You may end the deal once your deadwood is ${n.limit} or less.`,
  take: () =>
    "Each turn you pick up a card and discard one. {7H} makes a set with your two sevens: take it.",
  discard: (n: Figures) =>
    `The limit stays ${n.limit}. Now discard: {KC} is worth ${n.court} and goes with nothing. Tap it, then Discard.`,
  wait: () => "Now your opponent picks up a card and discards one.",
  draw: () => "{TH} makes no meld with your cards. Draw from the stock instead.",
  keepPairs: () => "{JD}{QD} need only one card for a run, so keep them. Discard {9H}.",
  takeAgain: () => "There it is! {TD} completes your run. Take it.",
  knock: (n: Figures) =>
    `Without {8C} your deadwood is ${n.mine}, which is within the limit. Press Knock.`,
  layOff: (n: Figures) =>
    `Your opponent lays their melds down, and may add cards to yours: {KD} goes on your run. They have ${n.theirs} left.`,
  score: (n: Figures) =>
    `You score ${n.won}. They set aside up to your ${n.mine}, here {4D}. The other ${n.debit} are minus points, so you win by ${n.won + n.debit}.`,
  lateKnock: (n: Figures) =>
    `A knock can fail. Late in another deal, the limit is ${n.limit}, and without {QC} you have ${n.mine}. Knock, and see.`,
  undercut: (n: Figures) =>
    `Undercut! {TH} and {6C} go on your runs, which leaves them ${n.theirs} to your ${n.mine}. Even a tie would be theirs.`,
  undercutScore: (n: Figures) =>
    `They score ${n.bonus} and the difference, ${n.won} in all. The later you knock, the likelier this is.`,
  aceLimit: () =>
    "One last deal. The upcard is an ace, so nobody may knock. Only römi wins: all ten cards in melds.",
  aceLow: () =>
    "An ace is always low: {AS} does not follow {KS}. But {AH}{2H}{3H} is a run. Take it.",
  aceDiscard: (n: Figures) =>
    `An ace counts only ${n.ace}. Even with that little you cannot knock in this deal, so discard {6D}.`,
  lastDraw: () => "You need one card that fits a meld. {QD} does not, so draw.",
  gin: () => "{8S} is your fourth eight! Without {AS} all ten cards are melded. Press Römi.",
  ginScore: (n: Figures) =>
    `Römi is never undercut, and nothing goes on it, not even {4H}. Your ${n.won} and their ${n.debit} minus points make ${n.won + n.debit}.`,
  end: () => "That is the whole game. Römi ends any deal, whatever the limit. Now try a match!",
};

export type Topic = keyof typeof steps;

export const guidedDeal = {
  teacher: "Teacher",
  next: "Next",
  nextDeal: "Next deal",
  readFirst: "Read this first, then press Next.",
  notNow: "Not this time.",
  again: "Begin again",
  progress: "How far you are",
  steps: steps as Record<Topic, (n: Figures) => string>,
};
