import { useEffect, useRef, useState } from "preact/hooks";
import { cameFrom, go } from "../browser/route";
import { DECK, HAND_SIZE } from "../cards/deck";
import { RichText } from "../cards/rich-text";
import { typedCards, useCards } from "../cards/typed";
import { analysisPath, type LinkedPosition, PARTS, type Part, parsePosition } from "../coach/link";
import { t } from "../i18n";
import { PageLayout } from "../layout/page-layout";
import { api } from "../net/api";
import type { Analysed } from "../net/wire";
import { chosenRules, parseRules, RulesPicker, rulesText } from "../rules/picker";
import { ErrorMessage } from "../ui/error-message";
import { SelectField } from "../ui/fields";
import { useMutation, useQuery } from "../ui/requests";
import { Answer } from "./answer";
import { Parts, placeOf, type ReadParts, TextField } from "./form";

const NO_DEALS = { deals_played: "" };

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
  const [clash, setClash] = useState<{ form: LinkedPosition; card: string } | null>(null);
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
    passed: useCards(form.passed),
  };
  const known = PARTS.flatMap((each) =>
    read[each].known ? [[each, read[each].cards.join(" ")]] : [],
  );
  const takeable = read.hand.cards.length > HAND_SIZE ? read.hand.cards : [];
  const took = read.hand.known && !takeable.includes(form.took) ? "" : form.took;
  const position: LinkedPosition = { ...form, ...Object.fromEntries(known), took };
  const path = analysisPath(position);
  useEffect(() => onPath(path), [path]);

  const toggled = (each: Part, card: string) => {
    const rest = read[each].cards.filter((other) => other !== card);
    const adds = rest.length === read[each].cards.length;
    const single = each === "upcard" || each === "top";
    return { [each]: typedCards(adds ? [...(single ? [] : rest), card] : rest) };
  };
  const tap = (card: string) => {
    // A tap must not overwrite typing that has not been understood.
    if (!read[part].known) return;
    if (placeOf(card, part, read) && !read[part].cards.includes(card)) setClash({ form, card });
    else update(toggled(part, card));
  };
  const place = clash?.form === form && placeOf(clash.card, part, read);
  const choose = (next: Part) => {
    setClash(null);
    setPart(next);
  };

  const missing = !form.hand.trim();
  const mistyped = PARTS.find((each) => read[each].error);
  const ask = (asking = form) => {
    const faulty = mistyped ?? (missing && "hand");
    setClash(null);
    if (faulty) setPart(faulty);
    run(async () => {
      setAsked({ form: asking, found: asking === form ? undefined : asked?.found });
      if (faulty) return;
      const body = { ...asking, took, rules: asking.rules || "romi" };
      setAsked({ form: asking, found: await api.analyse(body) });
    });
  };
  useEffect(() => {
    if (read.hand.cards.length >= HAND_SIZE || (!missing && form.upcard)) ask();
  }, []);
  useEffect(() => {
    if (error?.code === "upcard_missing") setPart("upcard");
  }, [error]);

  const askWith = (change: Partial<LinkedPosition>) => {
    if (busy) return;
    const next = shown({ ...form, ...change });
    setForm(next);
    ask(next);
  };
  const fields = useRef<HTMLFormElement>(null);
  const edit = (field: string) => {
    const cards = PARTS.find((each) => each === field);
    if (cards) choose(cards);
    const control = fields.current?.querySelector<HTMLElement>(
      cards ? ".card-grid [tabindex='0']" : field === "took" ? "select" : `[name=${field}]`,
    );
    control?.focus({ preventScroll: true });
    if (cards) scrollTo(0, 0);
    else control?.scrollIntoView({ block: "center" });
  };

  const current = asked?.form === form;
  const choice = setup && parseRules(form.rules || setup.default_preset);
  const rules = setup && choice && chosenRules(setup, choice);
  const withUpcard =
    !rules ||
    rules.knock_limit === "upcard" ||
    rules.spades_double ||
    (read.hand.cards.length === HAND_SIZE && !form.top) ||
    !!form.upcard ||
    part === "upcard";
  const submit = (event: Event) => {
    event.preventDefault();
    ask();
  };
  return (
    <PageLayout
      class="analysis"
      title={words.analysis.title}
      back={back}
      match={rules ? { rules } : undefined}
    >
      <form ref={fields} class="panel stack" noValidate onSubmit={submit}>
        <Parts
          {...{ read, part, withUpcard, asked }}
          texts={form}
          onPart={choose}
          onTap={tap}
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
        <TextField name="stock" value={form.stock} onChange={(stock) => update({ stock })} />
        <TextField
          name="score"
          value={form.score}
          onChange={(score) => update({ score, wins: "", ...(!score.trim() && NO_DEALS) })}
        />
        {(form.deals_played || (form.score && rules?.deals)) && (
          <TextField
            name="deals_played"
            value={form.deals_played}
            onChange={(deals_played) => update({ deals_played, wins: "" })}
          />
        )}
        {setup && choice && (
          <RulesPicker
            oneDeal={!form.score}
            {...{ setup, choice }}
            onChange={(change) => update({ rules: rulesText({ ...choice, ...change }) })}
          />
        )}
        <div class="stack ask">
          {current && missing && !mistyped && (
            <p class="error" role="alert">
              {words.analysis.missingHand}
            </p>
          )}
          {clash && place ? (
            <p class="notice correctable" role="alert" data-guarded>
              <span>
                <RichText text={words.analysis.alreadyIn(`{${clash.card}}`, place)} />
              </span>
              <button
                type="button"
                class="button"
                onClick={() =>
                  update({ ...toggled(place, clash.card), ...toggled(part, clash.card) })
                }
              >
                {words.analysis.moveHere}
              </button>
            </p>
          ) : (
            <ErrorMessage error={(current && !asked?.found && error) || setupError} />
          )}
          <button type="submit" class="button primary">
            {busy ? words.coach.thinking : words.analysis.ask}
          </button>
        </div>
      </form>
      {current && asked?.found && (
        <Answer
          found={asked.found}
          played={form.played}
          {...{ busy, error }}
          onAsk={askWith}
          onEdit={edit}
        />
      )}
    </PageLayout>
  );
}
