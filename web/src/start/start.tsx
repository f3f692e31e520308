import { useEffect, useState } from "preact/hooks";
import { api, codeOf } from "../net/api";
import type { Rules, Setup } from "../net/wire";
import { go } from "../route";
import { adoptSeat } from "../seats";
import { settings } from "../settings";
import { recall, remember } from "../storage";
import { Choice, NameField, Trouble } from "../ui/fields";
import { botName, t } from "../words";
import { Frame } from "./frame";
import { HouseRules, MatchLength } from "./house-rules";
import { Matches } from "./matches";

interface Wishes {
  against: "bot" | "friend";
  bot: string;
  preset: string;
  changes: Partial<Rules>;
}

export function Start() {
  const [setup, setSetup] = useState<Setup | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  useEffect(() => {
    let retry = 0;
    const load = () =>
      api.setup().then(setSetup, (error) => {
        setTrouble(codeOf(error));
        retry = window.setTimeout(load, 2000);
      });
    load();
    return () => clearTimeout(retry);
  }, []);
  return (
    <Frame>
      {setup ? (
        <NewMatch setup={setup} />
      ) : (
        <section class="panel new-match">
          <Trouble code={trouble} />
        </section>
      )}
      <Matches />
    </Frame>
  );
}

function lastWishes(setup: Setup): Wishes {
  const last = recall<Wishes>("wishes");
  const known = last && last.preset in setup.presets;
  return {
    against: last?.against ?? "bot",
    bot: last && setup.bots.includes(last.bot) ? last.bot : setup.default_bot,
    preset: known ? last.preset : "romi",
    changes: known ? last.changes : {},
  };
}

function rulesText({ preset, changes }: Wishes): string {
  const options = Object.entries(changes).map(([option, value]) => `${option}=${value ?? "none"}`);
  return `${preset}:${options.join(",")}`;
}

function NewMatch({ setup }: { setup: Setup }) {
  const words = t.value;
  const [wishes, setWishes] = useState(() => lastWishes(setup));
  const [trouble, setTrouble] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const wish = (change: Partial<Wishes>) => setWishes({ ...wishes, ...change });
  const preset = setup.presets[wishes.preset] as Rules;
  const rules = { ...preset, ...wishes.changes };
  const change = (options: Partial<Rules>) => {
    const all = Object.entries({ ...wishes.changes, ...options });
    wish({
      changes: Object.fromEntries(
        all.filter(([key, value]) => preset[key as keyof Rules] !== value),
      ),
    });
  };
  const againstBot = wishes.against === "bot";
  const presets: Record<string, [name: string, about: string]> = words.presets;
  const aboutBots: Record<string, string> = words.aboutBots;

  const start = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    try {
      const { table, secret } = await api.newTable({
        name: settings.value.name.trim() || words.defaultName,
        rules: rulesText(wishes),
        bot: againstBot ? wishes.bot : null,
      });
      remember("wishes", wishes);
      adoptSeat(table, secret, true);
      go(`/t/${table}`);
    } catch (error) {
      setTrouble(codeOf(error));
      setBusy(false);
    }
  };

  return (
    <form class="panel new-match stack" aria-label={words.newMatch} onSubmit={start}>
      <Choice
        label={words.opponent}
        hideLabel
        value={wishes.against}
        options={[
          ["bot", words.againstBot],
          ["friend", words.againstFriend],
        ]}
        onChange={(against) => wish({ against })}
      />
      {againstBot ? (
        <div>
          <Choice
            label={words.level}
            value={wishes.bot}
            options={setup.bots.map((bot) => [bot, botName(bot)])}
            onChange={(bot) => wish({ bot })}
          />
          <p class="small about">{aboutBots[wishes.bot]}</p>
        </div>
      ) : (
        <NameField placeholder={words.defaultName} />
      )}
      <div>
        <Choice
          label={words.variant}
          value={wishes.preset}
          options={Object.keys(setup.presets).map((name) => [name, presets[name]?.[0] ?? name])}
          onChange={(name) => wish({ preset: name, changes: {} })}
        />
        <p class="small about">{presets[wishes.preset]?.[1]}</p>
      </div>
      <MatchLength rules={rules} onChange={change} />
      <HouseRules
        rules={rules}
        changed={Object.keys(wishes.changes)}
        onChange={change}
        onReset={() => wish({ changes: {} })}
      />
      <Trouble code={trouble} />
      <button type="submit" class="button primary large">
        {busy ? words.preparing : againstBot ? words.deal : words.invite}
      </button>
    </form>
  );
}
