import { Chip } from "../cards/card";
import type { PadView } from "../net/wire";
import { signed } from "../table/numbers";
import { Icon } from "../ui/icon";
import { t } from "../words";
import { needsUpcard } from "./upcard";

export function Rows({ pad, onOpen }: { pad: PadView; onOpen: (index: number) => void }) {
  const words = t.value;
  const label = pad.can_write ? words.pad.correct : words.pad.details;
  return (
    <table class="sheet">
      <caption class="small">
        {words.matchLength(pad.rules)} {pad.rows.some((row) => !row.counts) && words.pad.afterEnd}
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
        {pad.rows.map(({ upcard, sum, totals, counts }, index) => (
          <tr key={`${index}`} class={counts ? "" : "uncounted"}>
            <th scope="row">
              <button type="button" title={label} onClick={() => onOpen(index)}>
                <span class="unseen">{label}: </span>
                {index + 1} {needsUpcard(pad) ? <Chip card={upcard.card} /> : "·"}{" "}
                {words.outcomes[sum.outcome]}
                {pad.can_write && <Icon name="pencil" />}
              </button>
            </th>
            {sum.points.map((points, seat) => (
              <td key={`${seat}`}>
                <span class={seat === sum.winner ? "won" : ""}>{signed(points)}</span>
                {counts && (
                  <span class="small">
                    <span class="unseen">{words.total}: </span>
                    {signed(totals[seat] ?? 0, "")}
                  </span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{words.total}</th>
          {pad.totals.map((total, seat) => (
            <td key={`${seat}`}>{signed(total, "")}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
