import { botName, t } from "../i18n";
import { LEVEL_LOSSES } from "../net/api";

/** Ranks a player among the bots' levels, by the points given away a deal. */
export function AmongLevels({ name, loss }: { name: string; loss: number }) {
  const own = { name, loss: Math.round(loss) };
  const levels = Object.entries(LEVEL_LOSSES).map(([bot, loss]) => ({ name: botName(bot), loss }));
  return (
    <figure class="among-levels">
      <figcaption class="small">{t.value.coach.amongLevels}</figcaption>
      <ol>
        {[...levels, own]
          .toSorted((a, b) => b.loss - a.loss)
          .map((each, place) => (
            <li key={`${place}`} aria-current={each === own}>
              <bdi>{each.name}</bdi> <b>{each.loss}</b>
            </li>
          ))}
      </ol>
    </figure>
  );
}
