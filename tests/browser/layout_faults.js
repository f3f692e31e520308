/** Lists what overlaps, is cut off, too small or out of reach, in the open dialog or else the page. */
async (textSize) => {
  document.documentElement.style.fontSize = textSize;
  await new Promise(requestAnimationFrame);
  const SLACK = 2;
  const FINGER = 44;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const cached = (find) => {
    const known = new Map();
    return (element) => known.get(element) ?? known.set(element, find(element)).get(element);
  };
  const style = cached((element) => {
    const { clipPath, overflowX, overflowY, textOverflow, fontSize, position } =
      getComputedStyle(element);
    return { clipPath, overflowX, overflowY, textOverflow, fontSize, position };
  });
  const frame = cached((element) => [element.getBoundingClientRect(), element.scrollWidth]);
  const name = (element) =>
    `${element.localName}.${element.className} ${element.textContent.slice(0, 20)}`;
  const ancestors = cached((element) =>
    element === root ? [root] : [element, ...ancestors(element.parentElement)],
  );
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestors(element).every((up) => style(up).clipPath === "none");
  const common = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    const [width, height] = [Math.max(0, right - left), Math.max(0, bottom - top)];
    return { left, top, width, height, right: left + width, bottom: top + height };
  };
  const sticksOut = (box, around) =>
    box.left < around.left - SLACK || box.right > around.right + SLACK;
  const all = [...root.querySelectorAll("*")].filter(isShown);
  const controls = all.filter((each) => each.matches("button, a, input, select, summary"));
  const scrolled = [document.scrollingElement, root, ...all].map((each) => [each, each.scrollTop]);

  // A line's box is taller than its letters, so only its middle counts.
  const lines = all.flatMap((element) =>
    [...element.childNodes].flatMap((node) => {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) return [];
      const range = new Range();
      range.selectNode(node);
      return [...range.getClientRects()].map(({ x, y, width, height }) => [
        element,
        new DOMRect(x, y + height / 4, width, height / 2),
      ]);
    }),
  );
  const solids = [...controls, ...all.filter((each) => each.matches(".card"))];
  const boxes = [...lines, ...solids.map((each) => [each, each.getBoundingClientRect()])];
  const pieces = boxes.map(([element, box]) => {
    for (const up of ancestors(element)) {
      const [around, scrollWidth] = frame(up);
      const clips = style(up).overflowX !== "visible";
      const abridges =
        style(up).textOverflow === "ellipsis" ? !up.matches("td") : up.matches(".recent");
      const least = Math.min(scrollWidth - SLACK, 1.5 * parseFloat(style(up).fontSize));
      if (abridges && up.matches("bdi") && around.width < least) {
        faults.add(`squeezed: ${name(up)}`);
      }
      const holds = clips || up === root || up.matches(".button, .panel");
      if (holds && !abridges && box.height && sticksOut(box, around)) {
        faults.add(`cut off: ${name(element)}`);
      }
      if (clips) box = common(box, around);
    }
    return [element, common(box, box)];
  });

  // Cards are fanned, a radio button covers its label, and a sticky bar lies over what scrolls.
  // The stock's warning lies on the stock.
  const group = (element) =>
    element.matches(".pile > .warning")
      ? element.parentElement.firstElementChild
      : (element.closest(
          ".hand, .hidden-hand, .backs, .spread, .lesson-emblem, .pile > button, label",
        ) ?? element);
  const layer = (element) => ancestors(element).find((up) => style(up).position === "sticky");
  for (const [index, [a, first]] of pieces.entries()) {
    for (const [b, second] of pieces.slice(0, index)) {
      const { width, height } = common(first, second);
      if (Math.min(width, height) <= SLACK || layer(a) !== layer(b)) continue;
      if (group(a).contains(b) || group(b).contains(a)) continue;
      faults.add(`overlap: ${name(a)} and ${name(b)}`);
    }
  }

  for (const each of all.filter((each) => style(each).overflowY === "auto")) {
    const room = Math.min(each.scrollHeight - SLACK, innerHeight / 3);
    if (each.clientHeight < room) faults.add(`no room to scroll: ${name(each)}`);
  }
  for (const cell of controls.filter((each) => each.matches(".card-grid *, .keypad *"))) {
    const { width, height } = cell.getBoundingClientRect();
    if (matchMedia("(any-pointer: coarse)").matches && Math.min(width, height) < FINGER) {
      faults.add(`too small: ${name(cell.parentElement)}`);
    }
  }
  // A form that waits for its answer is out of reach on purpose.
  for (const control of controls.filter((each) => !each.closest("[inert]"))) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    // Only the corner of a card in the hand shows.
    const at = control.matches(".card") ? [x + 8, y + 20] : [x + width / 2, y + height / 2];
    if (!control.contains(document.elementFromPoint(...at))) {
      faults.add(`out of reach: ${name(control)}`);
    }
  }
  for (const [element, top] of scrolled) element.scrollTop = top;
  return [...faults];
};
