import { Chip } from "../cards/card";
import { t } from "../i18n";
import { integer, signed } from "../i18n/format";
import type { PadView } from "../net/wire";
import { SheetFooter } from "../score/totals";
import { Icon } from "../ui/icon";

export function Rows({ pad, onOpen }: { pad: PadView; onOpen: (id: number) => void }) {
  const words = t.value;
  const label = pad.can_write ? words.pad.correct : words.pad.details;
  return (
    <table class="sheet">
      <caption class="small">
        <span class="match-length">{words.matchLength(pad.rules)}</span>{" "}
        {pad.rows.some((row) => !row.counts) && words.pad.afterEnd}
      </caption>
      <thead>
        <tr>
          <th scope="col">{words.dealColumn}</th>
          {pad.names.map((name, seat) => (
            <th key={`${seat}`} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pad.rows.map(({ id, upcard, sum, totals, counts, corrected }, index) => (
          <tr key={id} class={counts ? "" : "uncounted"}>
            <th scope="row">
              <button type="button" title={label} onClick={() => onOpen(id)}>
                <span class="sr-only">{label}: </span>
                {index + 1} {pad.upcard_counts ? <Chip card={upcard.card} /> : "·"}{" "}
                <span>
                  {words.outcome(sum, pad.rules)}
                  {corrected && <i class="small"> {words.pad.corrected}</i>}
                </span>
                {pad.can_write && <Icon name="pencil" />}
              </button>
            </th>
            {sum.points.map((points, seat) => (
              <td key={`${seat}`}>
                <span class={seat === sum.winner ? "won" : ""}>{signed(points)}</span>
                {counts && (
                  <span class="small">
                    <span class="sr-only">{words.total}: </span>
                    {integer(totals[seat] ?? 0)}
                  </span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <SheetFooter score={pad} />
    </table>
  );
}
