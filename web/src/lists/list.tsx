/** Draws a list of matches, pads, clubs or reviews, and one of its rows. */

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Link } from "../browser/route";
import { t } from "../i18n";
import { parseRules, presetName } from "../rules/picker";
import { IconButton } from "../ui/icon";
import { type Removal, RemoveDialog } from "./remove";

const SHOWN = 6;

interface ListProps {
  title: string;
  rows: VNode[];
  /** True for a list of matches that wait, which shows all its rows from the start. */
  first?: boolean;
}

export function List({ title, rows, first = false }: ListProps) {
  const [all, setAll] = useState(first);
  if (!rows.length) return null;
  return (
    <section class={`panel list ${first ? "first" : ""}`}>
      <h2>{title}</h2>
      <ul class="rows">{all ? rows : rows.slice(0, SHOWN)}</ul>
      {!all && rows.length > SHOWN && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          {t.value.showAll(rows.length)}
        </button>
      )}
    </section>
  );
}

interface RowProps {
  to: string;
  class?: string;
  names: string[];
  score: ComponentChildren;
  when: string;
  rules: string;
  /** Further details, which are shown after `when`. Those that are false are left out. */
  notes?: (string | false)[];
  state?: string;
  /** This is a sentence or two, on a line of its own. */
  explanation?: string;
  /** An imported copy has its number here. */
  copy?: number;
  removal: Removal | null;
}

function nameOfRules(text: string): string {
  const { preset, changes } = parseRules(text);
  const name = presetName(preset);
  const changed = Object.keys(changes).length;
  return changed ? `${name} ${t.value.changed(changed)}` : name;
}

export const Names = ({ names }: { names: string[] }) => (
  <span class="who">
    {names.map((name, at) => [at > 0 && " – ", <bdi key={name}>{name}</bdi>])}
  </span>
);

export function Row({ names, notes = [], copy, removal, ...row }: RowProps) {
  const words = t.value.player;
  const [asking, setAsking] = useState(false);
  const about = [row.when, ...notes, !!copy && words.copy(copy)];
  return (
    <li>
      <Link to={row.to} class={row.class}>
        <span class="title">
          <Names names={names} /> <span class="small">{nameOfRules(row.rules)}</span>
        </span>
        <span class="score">{row.score}</span>
        <span class="small">{about.filter(Boolean).join(" · ")}</span>
        {row.state && <span class="small state">{row.state}</span>}
        {row.explanation && <span class="explanation">{row.explanation}</span>}
      </Link>
      {removal && (
        <IconButton
          icon="bin"
          label={words.removeRow(names.join(" – "))}
          onClick={() => setAsking(true)}
        />
      )}
      {removal && asking && (
        <RemoveDialog {...removal} what={names.join(" – ")} onClose={() => setAsking(false)} />
      )}
    </li>
  );
}
