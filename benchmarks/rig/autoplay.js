/** Plays in the page and times it there, so that driving the browser adds nothing to a figure. */

const find = (selector) => document.querySelector(selector);
const DECISION = ".board.my-turn .actions [aria-disabled=false], .board.my-turn .hand .new";
const OVER = ".showdown, .match-end";

/** Each of the bot's moves took this many milliseconds, from the snapshot before it to its own. */
const botMoves = [];
let lastHeard = 0;

function hear(text) {
  const { type, seat, deal } = JSON.parse(text);
  if (type !== "snapshot") return;
  const last = deal?.history.at(-1);
  if (last && last.seat !== seat && lastHeard) botMoves.push(performance.now() - lastHeard);
  lastHeard = deal && deal.turn !== seat && !deal.showdown && performance.now();
}

for (const kind of ["Worker", "WebSocket"]) {
  const Plain = window[kind];
  window[kind] = class extends Plain {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => {
        if (data.type === "message" || typeof data === "string") hear(data.text ?? data);
      });
    }
  };
}

/** Gives the element once it is there. */
function appears(selector) {
  return new Promise((resolve) => {
    const look = () => {
      if (!find(selector)) return;
      observer.disconnect();
      resolve(find(selector));
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
}

const press = async (selector) => (await appears(selector)).click();
const rest = () => new Promise((resolve) => setTimeout(resolve, 200));

async function timed(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Deals at once against the best bot. The seconds count from when the page was asked for. */
async function firstDecision() {
  // The release has its form on the first page.
  await appears(".levels, .chosen");
  find(".chosen")?.click();
  await press(".levels label:last-child input");
  await Promise.resolve();
  await press(".new-match [type=submit], dialog [type=submit]");
  await appears(`${DECISION}, ${OVER}`);
  return performance.now() / 1000;
}

async function hint() {
  await press('[aria-label="Hint"]');
  await appears(".hint .reason");
  // The release shows its hint in a dialog, which would otherwise pass for the next hint too.
  if (find("dialog .hint")) await press('dialog [aria-label="Close"]');
}

/** Never takes, throws the highest loose card, and knocks at once. */
async function move() {
  const cards = [...document.querySelectorAll(".hand .card")];
  if (cards.length < 11) return press(".actions .draw-or-pass");
  if (find(".knock [aria-disabled=false]")) {
    await press(".knock button");
    return press("dialog .gold");
  }
  const rank = (card) => "A23456789TJQK".indexOf(card.dataset.card[0]);
  const loose = cards.filter((card) => !card.matches(".melded"));
  loose.sort((a, b) => rank(b) - rank(a))[0].click();
  await press(".actions button[aria-disabled=false]");
}

/** Plays to the match's end, and asks for a hint at every fifth decision. */
async function playMatch() {
  const hints = [];
  for (let decision = 0; !find(".match-end"); decision++) {
    if (find(".showdown")) await press(".showdown footer .primary[aria-disabled=false]");
    else {
      if (decision % 5 === 0) hints.push(await timed(hint));
      await rest();
      await move();
    }
    await rest();
    await appears(`${DECISION}, ${OVER}`);
  }
  return [botMoves, hints];
}

async function reviewMatch() {
  await press(".match-end .open-review");
  await appears(".summary");
}

/** Opens a record on the first page, and gives the seconds until its review is whole. */
async function reviewRecord(record) {
  while (!find(".more")) {
    find('a[href="#/"], a[href="/"], header a')?.click();
    await rest();
  }
  const [input, files] = [await appears(".more input[type=file]"), new DataTransfer()];
  files.items.add(new File([record], "match.ginromi"));
  input.files = files.files;
  return timed(async () => {
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await appears(".summary");
  });
}

/** Times a fixed sum in a worker, which shows how much a throttle really slows it. */
function busyWorker() {
  const code = `const started = performance.now();
    let sum = 0;
    for (let n = 0; n < 1e8; n++) sum += Math.sqrt(n);
    postMessage([performance.now() - started, sum]);`;
  const worker = new Worker(URL.createObjectURL(new Blob([code])));
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data[0]);
  });
}

window.autoplay = { firstDecision, playMatch, reviewMatch, reviewRecord, busyWorker };
