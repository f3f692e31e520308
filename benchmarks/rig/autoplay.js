/** Plays in the page and times it there, so that driving the browser adds nothing to a figure. */

const find = (selector) => document.querySelector(selector);
const DECISION = ".board.my-turn .actions [aria-disabled=false], .board.my-turn .hand .new";
const OVER = ".showdown, .match-end";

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
  await press(".levels label:last-child input");
  const firstPage = performance.now() / 1000;
  await Promise.resolve();
  await press(".new-match [type=submit]");
  await appears(`${DECISION}, ${OVER}`);
  return [firstPage, performance.now() / 1000];
}

async function hint() {
  await press('[aria-label="Hint"]');
  await appears(".advice-list");
  await press('dialog [aria-label="Close"]');
}

/** Never takes, throws the highest loose card, and knocks at once. */
async function move(replies) {
  const cards = [...document.querySelectorAll(".hand .card")];
  if (cards.length < 11) return press(".actions .draw-or-pass");
  if (find(".knock [aria-disabled=false]")) {
    await press(".knock button");
    return press("dialog .gold");
  }
  const rank = (card) => "A23456789TJQK".indexOf(card.dataset.card[0]);
  const loose = cards.filter((card) => !card.matches(".melded"));
  loose.sort((a, b) => rank(b) - rank(a))[0].click();
  const discard = await appears(".actions button[aria-disabled=false]");
  const seconds = await timed(async () => {
    discard.click();
    await appears(`.board:not(.my-turn), ${OVER}`);
    await appears(`${DECISION}, .showdown`);
  });
  // The page lingers on a bot's knock on purpose.
  if (!find(OVER)) replies.push(seconds);
}

/** Plays to the match's end, and asks for a hint at every fifth decision. */
async function playMatch() {
  const [replies, hints] = [[], []];
  for (let decision = 0; !find(".match-end"); decision++) {
    if (find(".showdown")) await press(".showdown footer .primary[aria-disabled=false]");
    else {
      if (decision % 5 === 0) hints.push(await timed(hint));
      await rest();
      await move(replies);
    }
    await rest();
    await appears(`${DECISION}, ${OVER}`);
  }
  return [replies, hints];
}

/** Reviews the whole match, and gives the seconds that each deal took. */
async function reviewMatch() {
  const count = document.querySelectorAll(".match-end .sheet tbody tr").length;
  const times = [performance.now()];
  await press(".match-end .open-review");
  while (times.length < count) {
    await rest();
    const done = find(".summary") ? count : (find(".loading progress")?.value ?? 0);
    if (done >= times.length) times.push(performance.now());
  }
  await appears(".summary");
  times.push(performance.now());
  return times.slice(1).map((time, index) => (time - times[index]) / 1000);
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

window.autoplay = { firstDecision, playMatch, reviewMatch, busyWorker };
