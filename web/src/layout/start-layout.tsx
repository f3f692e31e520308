import type { ComponentChildren } from "preact";
import { Link } from "../browser/route";
import { setSettings } from "../browser/settings";
import { Face } from "../cards/card";
import { language, languageNames, t } from "../i18n";
import type { MatchRules } from "../rules/dialog";
import { IconButton } from "../ui/icon";
import { useDialogs } from "./dialogs";

/** Puts the title and the navigation above the start and join screens. */
export function StartLayout({
  match,
  children,
}: {
  match?: MatchRules;
  children: ComponentChildren;
}) {
  const { dialog, open } = useDialogs(match);
  const words = t.value;
  const others = languageNames.filter(([code]) => code !== language.value);
  return (
    <div class="frame">
      <header class="felt">
        <nav>
          <Link to="/pad" class="quiet to-pad">
            {words.pad.title}
          </Link>
          {others.map(([code, name], index) => (
            // With the index as key, the button keeps the focus when its language changes.
            <button
              key={`${index}`}
              type="button"
              class="quiet"
              lang={code}
              onClick={() => setSettings({ language: code })}
            >
              {name}
            </button>
          ))}
          <button type="button" class="quiet" onClick={() => open("rules")}>
            {words.rules}
          </button>
          <IconButton icon="sliders" label={words.settings} onClick={() => open("settings")} />
        </nav>
        <div class="brand">
          <span class="fan" aria-hidden="true">
            {["JH", "QH", "KH"].map((card) => (
              <Face key={card} card={card} />
            ))}
          </span>
          <div>
            <h1>Gin römi</h1>
            <p>{words.tagline}</p>
          </div>
        </div>
      </header>
      <main>{children}</main>
      {dialog}
    </div>
  );
}
