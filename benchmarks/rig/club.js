/** Uses a club's evening from inside the page, and times each step until the screen shows it. */

window.club = (() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const until = (check) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => check() && resolve(observer.disconnect()));
      if (check()) return resolve();
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const timed = async (act, isShown) => {
    const started = performance.now();
    act();
    await until(isShown);
    return (performance.now() - started) / 1000;
  };
  const save = () => all("dialog [type=submit]")[0].click();
  const closed = () => until(() => !all("dialog").length).then(() => pause(100));
  return {
    open: (address, selector) =>
      timed(
        () => location.assign(address),
        () => all(selector).length,
      ),

    async enter(table, total) {
      all(".game")[table].click();
      await until(() => all(".total-field input").length);
      for (const input of all(".total-field input")) {
        input.value = total;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        await pause(20);
      }
      const shown = () => all(".game")[table].querySelector(".total")?.textContent === `${total}`;
      const seconds = await timed(save, shown);
      await closed();
      return seconds;
    },

    /** The last round has no results, so the page asks first. */
    async draw() {
      const before = all(".round-heading h3")[0].textContent;
      all(".draw")[0].click();
      await until(() => all("dialog").length);
      const seconds = await timed(save, () => all(".round-heading h3")[0].textContent !== before);
      await closed();
      return seconds;
    },
  };
})();
