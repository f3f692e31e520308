/** The words for help against a bot, and for two players on one phone. */

export const play = {
  takeBack: "Take back",
  pace: "The bot's pace",
  paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  warnOfBlunders: "Warn me before a blunder against a bot",
  blunder: {
    title: "Are you sure?",
    text: "The coach sees only what you see, and has found a much better move.",
    yourMove: "Your move:",
    anyway: "Play it anyway",
    again: "Think again",
  },
  handOver: {
    title: (name: string) => `${name} to play`,
    pass: "Pass the phone, and look away.",
    show: "Show my cards",
  },
  whoResigns: "Who resigns?",
  whoResignsText: "The other player wins, and the running deal is not scored.",
};
