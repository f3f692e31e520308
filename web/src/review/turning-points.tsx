import type { ComponentChildren } from "preact";
import { RichText } from "../cards/rich-text";
import { Graded, GradeName } from "../coach/grade";
import { t } from "../i18n";
import type { Mistake, Rules } from "../net/wire";
import type { ReviewProps } from "./summary";

const SHOWN = 3;

/** Lists the moments that swung a deal the most, or the whole match. Each opens its position. */
export function TurningPoints({ overview, names, only, onMove }: ReviewProps & { only?: number }) {
  const words = t.value.coach;
  const all = overview.deals.flatMap(({ summary }, index) =>
    only && only !== index + 1
      ? []
      : (summary?.turning_points ?? []).map((point) => ({ ...point, deal: index + 1 })),
  );
  const largest = all.toSorted((a, b) => b.swing - a.swing).slice(0, SHOWN);
  const points = all.filter((point) => largest.includes(point));
  return (
    <section class="panel turning-points">
      <h2>{points.length ? words.decided(!!only) : words.nothingDecided}</h2>
      <ol class="rows moves">
        {points.map(({ deal, frame, seat, swing, decision, drawn, taken }) => {
          const [name, where] = [names[seat], words.where(only ? null : deal, frame + 1)];
          const open = () => {
            onMove({ deal, frame });
            scrollTo(0, 0);
          };
          return (
            <li key={`${deal} ${frame} ${!decision}`}>
              <button type="button" onClick={open}>
                {decision ? (
                  <MoveRow {...{ name, where, decision }} rules={overview.rules} />
                ) : (
                  <Row
                    {...{ name, where }}
                    what={taken ? words.wasThrown(taken) : words.luckyWith(drawn)}
                  >
                    <span class="graded">
                      <GradeName grade="lucky" />{" "}
                      {taken
                        ? words.gift(Math.round(swing))
                        : words.luckier(Math.round(swing), !!drawn)}
                    </span>
                  </Row>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

interface RowProps {
  name?: string;
  where: string;
}

function Row(props: RowProps & { what: string; children: ComponentChildren }) {
  return (
    <>
      <strong>
        {props.name && (
          <>
            <bdi>{props.name}</bdi>:{" "}
          </>
        )}
        <RichText text={props.what} />
      </strong>
      <span class="small">{props.where}</span>
      {props.children}
    </>
  );
}

/** Fills a row of a list with a move that lost points, its grade and the better move. */
export function MoveRow(props: RowProps & { decision: Mistake; rules: Rules }) {
  const words = t.value.coach;
  const { decision, rules } = props;
  return (
    <Row {...props} what={words.move(decision.move, rules)}>
      <Graded judged={decision} />
      <span class="small better">
        <RichText text={words.better(words.move(decision.best, rules))} />
      </span>
    </Row>
  );
}
