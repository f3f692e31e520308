import { botName, t } from "../i18n";
import { signed } from "../i18n/format";

/** Compares two results by the player's points, and if those are equal, by the opponent's. */
const leadOver = ([own = 0, against = 0]: number[], [theirs = 0, againstThem = 0]: number[]) =>
  own - theirs || againstThem - against;

/** Sets the player's totals beside `expert`'s, which may still be on their way. */
export function Duel({ own, expert }: { own: number[]; expert?: number[] }) {
  const words = t.value.daily;
  const lead = expert ? leadOver(own, expert) : Number.NaN;
  const verdict = lead > 0 ? words.beatExpert : lead < 0 ? words.behindExpert : words.likeExpert;
  return (
    <>
      <p class="headline" role="status">
        {expert ? verdict : words.expertPlaying}
      </p>
      <Points name={t.value.you} totals={own} ahead={lead >= 0} />
      <Points name={botName("expert")} totals={expert} ahead={lead <= 0} />
    </>
  );
}

function Points({ name, totals, ahead }: { name: string; totals?: number[]; ahead: boolean }) {
  const [own = 0, against = 0] = totals ?? [];
  return (
    <p class={`points ${ahead ? "ahead" : ""}`}>
      <span>{name}</span> <strong>{totals ? signed(own) : "…"}</strong>{" "}
      <span class="small">{totals && t.value.daily.opponentMade(signed(against))}</span>
    </p>
  );
}
