/** Draws a level as a badge, with the bar towards the next one. */

import { Link } from "../browser/route";
import { botName, t } from "../i18n";
import type { Level } from "../net/wire";
import { Icon } from "../ui/icon";
import { levelAbove } from "./ranks";
import type { OwnLevel } from "./use-level";
import "./level.css";

export const levelName = (level: Level) =>
  level === "beginner" ? t.value.ownLevel.beginner : botName(level);

export const playsLike = (level: Level) =>
  t.value.ownLevel.playsLike(level === "beginner" ? null : botName(level));

/** Without a level, it is an empty place for one. */
export const Medal = ({ level }: { level?: Level }) => (
  <span class="medal" data-level={level} aria-hidden="true" />
);

/** Says what the bar fills towards, and how full it is, from 0 to 1. */
function goalOf({ now, deals_needed, fewest_deals }: OwnLevel): [goal: string, share: number] {
  const words = t.value.ownLevel;
  if (!now) return [words.needed(deals_needed), 1 - deals_needed / fewest_deals];
  const next = levelAbove(now.level);
  return next ? [words.next(levelName(next)), now.progress] : [words.top, 1];
}

/**
 * Says what the level is and how near the next, or else how many deals are still needed. While
 * `found` is null it keeps its place, so that nothing jumps when the level comes.
 */
export function Badge({ found, as: Title }: { found: OwnLevel | null; as: "h2" | "strong" }) {
  const words = t.value.ownLevel;
  const level = found?.now?.level;
  const [goal, share] = found ? goalOf(found) : [words.loading, 0];
  return (
    <div class="level-badge">
      <Medal level={level} />
      <Title>{level ? playsLike(level) : words.title}</Title>
      <span
        class="level-bar"
        role="progressbar"
        aria-label={goal}
        aria-valuenow={Math.round(100 * share)}
        style={{ "--share": share }}
      />
      <span class="small" aria-hidden="true">
        {goal}
      </span>
    </div>
  );
}

/** Leads to the level's chart. */
export const BadgeLink = ({ found }: { found: OwnLevel | null }) => (
  <Link to="/habits" class="panel level-link">
    <Badge found={found} as="strong" />
    <Icon name="forward" />
  </Link>
);

/** This is the level's small sign on the first screen. */
export const LevelChip = ({ level }: { level: Level }) => (
  <Link to="/habits" class="quiet level-chip" label={playsLike(level)}>
    <Medal level={level} />
    <span>{levelName(level)}</span>
  </Link>
);
