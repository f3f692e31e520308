/**
 * Leads a player to the app on their home screen. On an iPhone or an iPad, that copy has a storage
 * of its own: it must download the game again, and it starts with none of the browser's matches.
 */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { load, save } from "../browser/storage";
import { t } from "../i18n";
import { lists } from "../saved/lists";
import { Icon, IconButton } from "../ui/icon";
import { Export, Import } from "./transfer";
import { offline } from "./updates";

/** Only Apple's browsers have this. It is true on the home screen. A Mac has no touch screen. */
const { standalone } = navigator as { standalone?: boolean };
export const inIosBrowser = standalone === false && navigator.maxTouchPoints > 0;

/** Chrome offers this event for a page to show its own button. Other browsers have a menu item. */
const installPrompt = signal<(Event & { prompt(): void }) | null>(null);
addEventListener("beforeinstallprompt", (event) => {
  installPrompt.value = event as typeof installPrompt.value;
});

const hasGames = () =>
  (["matches", "pads", "clubs"] as const).some((kind) => lists.value?.[kind].length);

export function Install() {
  const words = t.value.standalone;
  const install = () => {
    installPrompt.value?.prompt();
    installPrompt.value = null;
  };
  if (standalone || matchMedia("(display-mode: standalone)").matches) return null;
  if (inIosBrowser) return <IosSteps />;
  if (!installPrompt.value) return <p class="small">{words.howToInstall}</p>;
  return (
    <button type="button" class="button" onClick={install}>
      <Icon name="phone" />
      {words.install}
    </button>
  );
}

function IosSteps() {
  const { install, homeScreen: words } = t.value.standalone;
  return (
    <details class="install">
      <summary>{install}</summary>
      <p>{words.separate}</p>
      <ol>
        {hasGames() && (
          <li>
            {words.exportFirst}
            <Export />
          </li>
        )}
        <li>{words.add}</li>
        <li>{words.open}</li>
        {hasGames() && <li>{words.importThere}</li>}
      </ol>
    </details>
  );
}

/** Heads the first page of a new copy on the home screen, until it is closed or has been used. */
export function FirstLaunch({ otherwise }: { otherwise: VNode }) {
  const { offline: states, homeScreen: words } = t.value.standalone;
  const [open, setOpen] = useState(standalone === true && !load("launched"));
  const close = () => {
    save("launched", true);
    setOpen(false);
  };
  // Only what was there at first counts, so that an import's answer stays to be read. A file that
  // is chosen while the game is starting is in the first list already.
  const [chosen, setChosen] = useState(false);
  useEffect(() => {
    if (open && !chosen && hasGames()) close();
  }, [!lists.value]);
  if (!open) return otherwise;
  return (
    <section class="panel stack first-launch">
      <header>
        <h2>{words.title}</h2>
        <IconButton icon="close" label={t.value.close} onClick={close} />
      </header>
      <p role="status">
        {offline.value === "downloading" ? words.stayOnline : states[offline.value]}
      </p>
      <p class="small">{words.bringMatches}</p>
      <Import onChosen={() => setChosen(true)} />
    </section>
  );
}
