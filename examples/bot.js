// A bot that takes what lowers its deadwood, throws its worst card, and knocks when it can.
const readline = require("node:readline");

function choose({ phase, legal_moves: moves, deadwood, deadwood_after: after }) {
  if (phase !== "discard") {
    const gains = Math.min(...Object.values(after)) < deadwood - 3;
    return gains ? "take" : moves.at(-1);
  }
  const knocks = moves.filter((move) => move.startsWith("knock"));
  const left = (move) => after[move.split(" ")[1]];
  return (knocks.length ? knocks : moves).reduce((a, b) => (left(b) < left(a) ? b : a));
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  const answer = message.type === "new" ? { protocol: 1 } : { move: choose(message) };
  console.log(JSON.stringify(answer));
});
