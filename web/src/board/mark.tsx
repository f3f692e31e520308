import { Icon } from "../ui/icon";

const ICONS = { hint: "bulb", right: "check", wrong: "close" } as const;

/** A card or a pile may be marked as the coach's hint, or as an exercise's right or wrong move. */
export type Mark = keyof typeof ICONS;

export const markClass = (mark: Mark | null) =>
  mark ? `hinted ${mark === "hint" ? "" : mark}` : "";

export const MarkIcon = ({ mark }: { mark: Mark | null }) => mark && <Icon name={ICONS[mark]} />;
