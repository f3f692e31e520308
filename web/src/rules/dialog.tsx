import { Fragment } from "preact";
import { Spread } from "../cards/card";
import { t } from "../i18n";
import { api } from "../net/api";
import type { Rules, Showdown } from "../net/wire";
import { Settlement } from "../score/settlement";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { useQuery } from "../ui/requests";
import { optionsText } from "./picker";

export type MatchRules = { rules: Rules };

/** Explains a match's rules, or the usual ones where there is no match. */
export function RulesDialog({ match, onClose }: { match?: MatchRules; onClose: () => void }) {
  const { value: setup, error } = useQuery(match ? null : api.setup, "");
  const rules = match?.rules ?? setup?.presets[setup.default_preset];
  return (
    <Dialog title={t.value.rules} onClose={onClose}>
      <div class="rules">
        {rules ? <RulesText rules={rules} /> : <ErrorMessage error={error} />}
      </div>
    </Dialog>
  );
}

function RulesText({ rules }: { rules: Rules }) {
  const text = t.value.rulesPage;
  const options = optionsText({ ...rules });
  // The text does not wait for the examples, since it is read while the app is still downloading.
  const { value: examples } = useQuery(() => api.examples(options), options);
  const endings: Record<string, Showdown | null> = { ...examples };
  return (
    <>
      <h3>{text.aimTitle}</h3>
      <p>{text.aim(rules)}</p>
      <div class="figures">
        <Figure melds={[["5H", "6H", "7H"]]} caption={text.run} />
        <Figure melds={[["QC", "QD", "QS"]]} caption={text.set} />
        <Figure loose={["AS", "8D", "KC"]} caption={text.loose} />
      </div>
      <p>{text.values}</p>
      {text.sections(rules).map(({ name, title, paragraphs }) => (
        <Fragment key={name}>
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {endings[name] && <Example rules={rules} ending={endings[name]} />}
        </Fragment>
      ))}
      <h3>{text.controlsTitle}</h3>
      <p>{text.pointer}</p>
      <p>{text.keyboard}</p>
      <p class="small">{text.credit}</p>
    </>
  );
}

function Figure(props: { melds?: string[][]; loose?: string[]; caption: string }) {
  return (
    <figure>
      <Spread melds={props.melds ?? []} loose={props.loose ?? []} />
      <figcaption>{props.caption}</figcaption>
    </figure>
  );
}

function Example({ rules, ending }: { rules: Rules; ending: Showdown }) {
  const { example, players } = t.value.rulesPage;
  return (
    <figure class="example">
      <figcaption>{example}</figcaption>
      <Settlement names={players} rules={rules} ending={ending} seat={1} />
    </figure>
  );
}
