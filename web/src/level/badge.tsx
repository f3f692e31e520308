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

/** Says what the level is and how near the next, or else how many deals are still needed. */
export function Badge({ found, as: Title }: { found: OwnLevel; as: "h2" | "strong" }) {
  const words = t.value.ownLevel;
  const { now, deals_needed, fewest_deals } = found;
  const next = now && levelAbove(now.level);
  const share = now ? (next ? now.progress : 1) : 1 - deals_needed / fewest_deals;
  const percent = Math.round(100 * share);
  const goal = now ? (next ? words.next(levelName(next)) : words.top) : words.needed(deals_needed);
  return (
    <div class="level-badge" data-level={now?.level}>
      <Medal level={now?.level} />
      <Title>{now ? playsLike(now.level) : words.title}</Title>
      <span
        class="level-bar"
        role="progressbar"
        aria-label={goal}
        aria-valuenow={percent}
        style={{ "--share": share }}
      />
      <span class="small" aria-hidden="true">
        {goal}
      </span>
    </div>
  );
}

/** Leads to the level's chart. */
export const BadgeLink = ({ found }: { found: OwnLevel }) => (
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
