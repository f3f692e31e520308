/**
 * Plays the rest of a deal as `Visitor.move` would, by clicking from inside the page. That costs a
 * fraction of what real taps do, and is for tests that only need the deal to be over.
 * Unless `knocks` is true, the player never knocks.
 */
async (knocks) => {
  const find = (selector) => document.querySelector(selector);
  const rank = (card) => "A23456789TJQK".indexOf(card.dataset.card[0]);
  const target = () => {
    const hand = [...document.querySelectorAll(".hand .card")];
    if (find("dialog[open]")) return find(knocks ? "dialog .gold" : "dialog footer button");
    if (find(".hand-over")) return find(".hand-over button");
    if (!find("main:not([aria-busy]) .board.my-turn") || find('.hand [data-card="??"]')) return;
    if (hand.length < 11) return find(".actions .draw-or-pass[aria-disabled=false]");
    const loose = hand.filter((card) => !card.matches(".melded"));
    const [worst] = (loose.length ? loose : hand).sort((a, b) => rank(b) - rank(a));
    const knock = knocks && find(".knock [aria-disabled=false]");
    return knock || find(".actions button[aria-disabled=false]") || worst;
  };
  while (!find(".showdown, .match-end")) {
    target()?.click();
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
};
