import type { ComponentChildren } from "preact";
import { setSettings } from "../browser/settings";
import { Face } from "../cards/card";
import { language, languageNames, t } from "../i18n";
import type { MatchRules } from "../rules/dialog";
import { IconButton } from "../ui/icon";
import { useDialogs } from "./dialogs";

/** These are a set and a run. */
const FAN = ["7C", "7D", "7S", "TH", "JH", "QH", "KH"];

/** Offers the other languages, any `children`, the rules and the settings. */
export function Navigation(props: { match?: MatchRules; children?: ComponentChildren }) {
  const { dialog, open } = useDialogs(props.match);
  const words = t.value;
  const others = languageNames.filter(([code]) => code !== language.value);
  return (
    <>
      <nav>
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
        {props.children}
        <button type="button" class="quiet" onClick={() => open("rules")}>
          {words.rules}
        </button>
        <IconButton icon="sliders" label={words.settings} onClick={() => open("settings")} />
      </nav>
      {dialog}
    </>
  );
}

/** Draws the game's name with a fan of cards, as large as its room allows. */
export const Brand = () => (
  <div class="brand">
    <div>
      <span class="fan" aria-hidden="true">
        {FAN.map((card, at) => (
          <span key={card} style={{ "--at": at - (FAN.length - 1) / 2 }}>
            <Face card={card} />
          </span>
        ))}
      </span>
      <div>
        <h1>Gin römi</h1>
        <p>{t.value.tagline}</p>
      </div>
    </div>
  </div>
);

/** Puts the title and the navigation above a screen that a link has led to. */
export function StartLayout(props: { match?: MatchRules; children: ComponentChildren }) {
  return (
    <div class="frame">
      <header class="felt">
        <Navigation match={props.match} />
        <Brand />
      </header>
      <main class="columns">{props.children}</main>
    </div>
  );
}
