import { useEffect, useRef, useState } from "preact/hooks";
import { cameFrom, go } from "../browser/route";
import { DECK, HAND_SIZE } from "../cards/deck";
import { typedCards, useCards } from "../cards/typed";
import { analysisPath, type LinkedPosition, PARTS, type Part, parsePosition } from "../coach/link";
import { t } from "../i18n";
import { PageLayout } from "../layout/page-layout";
import { api } from "../net/api";
import type { Analysed } from "../net/wire";
import { chosenRules, parseRules, RulesPicker, rulesText } from "../rules/picker";
import { ErrorMessage } from "../ui/error-message";
import { NumberField, SelectField } from "../ui/fields";
import { useMutation, useQuery } from "../ui/requests";
import { Answer } from "./answer";
import { Parts, type ReadParts } from "./form";

/** A link's cards are shown with their suits' symbols, and any other text as it is. */
function shown(position: LinkedPosition): LinkedPosition {
  const texts = PARTS.map((part) => {
    const cards = position[part].split(" ");
    return [part, cards.every((card) => DECK.includes(card)) ? typedCards(cards) : position[part]];
  });
  return { ...position, ...Object.fromEntries(texts) };
}

/**
 * Shows the page that analyses a position. The form writes its position into the URL. If the URL
 * changes in any other way, such as by Back, the form is reset from it.
 */
export function Analysis({ fragment }: { fragment: string }) {
  const opened = useRef({ path: "", times: 0 });
  const path = `/analyse#${fragment}`;
  if (path !== opened.current.path) opened.current = { path, times: opened.current.times + 1 };
  const follow = (next: string) => {
    opened.current.path = next;
    go(next, "replaceState");
  };
  return <Form key={opened.current.times} linked={parsePosition(fragment)} onPath={follow} />;
}

function Form({ linked, onPath }: { linked: LinkedPosition; onPath: (path: string) => void }) {
  const words = t.value;
  const { value: setup, error: setupError } = useQuery(api.setup, "");
  const [form, setForm] = useState(() => shown(linked));
  const [part, setPart] = useState<Part>("hand");
  const [asked, setAsked] = useState<{ form: LinkedPosition; found?: Analysed } | null>(null);
  const [back] = useState(() => (cameFrom().startsWith("/review#") ? cameFrom() : "/"));
  const { run, busy, error } = useMutation();
  // A move to compare belongs to one position, and may be illegal in the next.
  const update = (change: Partial<LinkedPosition>) =>
    setForm((last) => ({ ...last, played: "", ...change }));
  const read: ReadParts = {
    hand: useCards(form.hand),
    upcard: useCards(form.upcard),
    top: useCards(form.top),
    discards: useCards(form.discards),
    taken: useCards(form.taken),
  };
  const known = PARTS.flatMap((each) =>
    read[each].known ? [[each, read[each].cards.join(" ")]] : [],
  );
  const takeable = read.hand.cards.length > HAND_SIZE ? read.hand.cards : [];
  const took = read.hand.known && !takeable.includes(form.took) ? "" : form.took;
  const position: LinkedPosition = { ...form, ...Object.fromEntries(known), took };
  const path = analysisPath(position);
  useEffect(() => onPath(path), [path]);

  const missing = form.hand.trim() ? !form.upcard.trim() && "upcard" : "hand";
  const mistyped = PARTS.find((each) => read[each].error);
  const ask = (asking = form) => {
    const faulty = mistyped ?? missing;
    if (faulty) setPart(faulty);
    run(async () => {
      setAsked({ form: asking, found: asking === form ? undefined : asked?.found });
      if (faulty) return;
      const { stock, rules, ...cards } = { ...asking, took };
      const body = { ...cards, stock: stock ? Number(stock) : null, rules: rules || "romi" };
      setAsked({ form: asking, found: await api.analyse(body) });
    });
  };
  useEffect(() => {
    if (!missing) ask();
  }, []);

  const compare = (played: string) => {
    if (busy) return;
    const next = { ...form, played };
    setForm(next);
    ask(next);
  };

  const current = asked?.form === form;
  const choice = setup && parseRules(form.rules || setup.default_preset);
  const submit = (event: Event) => {
    event.preventDefault();
    ask();
  };
  return (
    <PageLayout
      class="analysis"
      title={words.analysis.title}
      back={back}
      match={setup && choice ? { rules: chosenRules(setup, choice) } : undefined}
    >
      <form class="panel stack" noValidate onSubmit={submit}>
        <Parts
          {...{ read, part, asked }}
          texts={form}
          onPart={setPart}
          onText={(each, text) => update({ [each]: text })}
        />
        {takeable.length > 0 && (
          <SelectField
            label={words.analysis.took}
            value={took}
            options={[
              ["", words.analysis.drew],
              ...takeable.map((card) => [card, words.analysis.tookCard(typedCards([card]))]),
            ]}
            onChange={(took) => update({ took })}
          />
        )}
        <NumberField
          label={words.analysis.stock}
          empty={words.analysis.forgotten}
          range={[0, DECK.length]}
          value={form.stock ? Number(form.stock) : null}
          onChange={(stock) => update({ stock: String(stock ?? "") })}
        />
        {setup && choice && (
          <RulesPicker
            oneDeal
            {...{ setup, choice }}
            onChange={(change) => update({ rules: rulesText({ ...choice, ...change }) })}
          />
        )}
        <div class="stack ask">
          {current && missing && !mistyped && (
            <p class="error" role="alert">
              {words.analysis.missing[missing]}
            </p>
          )}
          <ErrorMessage error={(current && !asked?.found && error) || setupError} />
          <button type="submit" class="button primary">
            {busy ? words.coach.thinking : words.analysis.ask}
          </button>
        </div>
      </form>
      {current && asked?.found && (
        <Answer found={asked.found} played={form.played} {...{ busy, error }} onCompare={compare} />
      )}
    </PageLayout>
  );
}
