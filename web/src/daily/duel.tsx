import { Link } from "../browser/route";
import { botName, t } from "../i18n";
import { signed } from "../i18n/format";
import { Icon } from "../ui/icon";

/** Compares two seats' results by their own points, and if those are equal, by the opponent's. */
export function compare([own = 0, against = 0]: number[], [theirs = 0, againstThem = 0]: number[]) {
  const lead = own - theirs || againstThem - against;
  return lead > 0 ? "ahead" : lead < 0 ? "behind" : "level";
}

interface DuelProps {
  table: string;
  own: number[];
  /** These may still be on their way. */
  expert?: number[];
}

/** Sets the deal's totals beside those that `expert` reached, and leads to its play. */
export function Duel({ table, own, expert }: DuelProps) {
  const words = t.value;
  return (
    <div class="score-board duel" data-guarded>
      <dl class="final-score">
        <Points side="in-gold" name={words.you} totals={own} />
        <Points side="in-blue" name={botName("expert")} totals={expert} />
      </dl>
      <Link to={`/daily#${table}`} class="watch-expert">
        <Icon name="play" />
        {words.daily.watch}
      </Link>
    </div>
  );
}

function Points({ side, name, totals }: { side: string; name: string; totals?: number[] }) {
  const [own = 0, against = 0] = totals ?? [];
  return (
    <div class={side}>
      <dt>{name}</dt>
      <dd>
        <strong>{totals ? signed(own) : "…"}</strong>{" "}
        <small>{totals && t.value.daily.opponentMade(signed(against))}</small>
      </dd>
    </div>
  );
}
