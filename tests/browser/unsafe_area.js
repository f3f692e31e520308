/** Lists the text and controls that a notch or the home bar covers, however the page is scrolled. */
async ({ top, right, bottom, left }) => {
  await new Promise(requestAnimationFrame);
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const hasText = ({ childNodes }) =>
    [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const upwards = (element) => (element ? [element, ...upwards(element.parentElement)] : []);
  // What a box scrolls or clips cannot leave that box.
  const holder = (element) =>
    upwards(element).findLast((up) => getComputedStyle(up).overflowY !== "visible") ?? element;
  const content = [...document.body.querySelectorAll("*")]
    .filter((each) => (each.matches("button, a, input") || hasText(each)) && each.checkVisibility())
    .filter((each) => !each.closest(".sr-only"));
  const pieces = dialog ? [dialog] : [...new Set(content.map(holder))];
  const inBottomBar = (element) =>
    upwards(element)
      .map((up) => [getComputedStyle(up), up.getBoundingClientRect()])
      .some(
        ([style, box]) => style.position === "sticky" && Math.abs(box.bottom - innerHeight) < 1,
      );

  const [covered, before] = [new Set(), scrollY];
  for (const end of [false, true]) {
    scrollTo(0, end ? document.documentElement.scrollHeight : 0);
    for (const each of pieces) {
      const box = each.getBoundingClientRect();
      const margins = [box.left - left, innerWidth - right - box.right];
      if (!end) margins.push(box.top - top);
      if (end || inBottomBar(each)) margins.push(innerHeight - bottom - box.bottom);
      if (Math.min(...margins) < -1) covered.add(`${each.localName}.${each.className}`);
    }
  }
  scrollTo(0, before);
  return [...covered];
};
