import { count } from "./plural";

export const daily = {
  title: "Daily deal",
  today: "Today's deal",
  /** 0 is Sunday, and 1 is Monday. */
  firstWeekday: 1,
  fresh: "One deck for everybody",
  underWay: "Under way: play on",
  done: (points: string) => `Played: ${points}`,
  finishYesterday: "Finish yesterday's deal",
  oneTry: "one try",
  notCounted: "does not count",
  calendar: "Calendar",
  streakOf: (days: number) => `Streak: ${count(days, "day")}`,
  inARow: (days: number): string => (days === 1 ? "day in a row" : "days in a row"),
  best: "best",
  earlier: "Previous month",
  later: "Next month",
  days: {
    counted: "played",
    late: "played later",
    missed: "missed",
    open: "under way",
    fresh: "new",
  },
  about:
    "Everybody gets the same cards against the same bot. You have one try, without hints. A missed day can be played later, but adds nothing to your streak.",
  missedText: "You can still play this day's deal, but it will not count towards your streak.",
  play: "Play",

  outcomes: { ahead: "You beat Expert!", level: "Level with Expert!", behind: "Expert did better" },
  opponentMade: (points: string) => `opponent: ${points}`,
  expertPlaying: "Expert is playing…",
  yourPlay: "Your decisions",
  gaveAway: (points: number) =>
    points ? `${count(points, "point")} given away` : "Nothing given away",
  tomorrow: "A new deal tomorrow",
  todayWaits: "Today's deal is waiting",
  late: "Played on a later day, so it does not count.",
  secondTry: "A second try, so it does not count.",
  watch: "Watch Expert play your cards",
  showdown: "See the showdown",
  share: "Share",
  me: "Me",
  yes: "yes",
  no: "no",

  watchStart: "Expert gets your cards.",
  watchEnd: "That is how it ended.",
  expertDid: {
    take: (card: string) => `Expert took ${card}`,
    draw: (card: string) => `Expert drew ${card}`,
    pass: () => "Expert passed",
    discard: (card: string) => `Expert discarded ${card}`,
    knock: () => "Expert knocked",
  },
  move: "Move",
  resume: "Play on",
  pause: "Pause",
  again: "Watch again",
};

export const dailyProblems = {
  daily_too_early: "That day has not come yet.",
  daily_moved: "You moved this day's deal to another device. Play on there.",
  not_daily: "This is not a daily deal.",
  not_finished: "Finish your own deal first.",
};
