/** Gives a screen that is empty, or that has failed, something to do next. */

import type { ComponentChildren } from "preact";
import { Link } from "../browser/route";
import { t } from "../i18n";
import type { Refusal } from "../net/request";
import { ErrorMessage } from "../ui/error-message";
import { Icon, type IconName } from "../ui/icon";
import { isTransient } from "../ui/requests";
import { PlayButton } from "./button";
import "./next-step.css";

export const Empty = ({ icon, children }: { icon: IconName; children: ComponentChildren }) => (
  <section class="panel stack next-step">
    <span class="emblem">
      <Icon name={icon} />
    </span>
    {children}
  </section>
);

export const HomeLink = () => (
  <Link to="/" class="button">
    {t.value.home}
  </Link>
);

interface FailureProps {
  error: string | Refusal | null;
  /** This is the next step, where that is not a new match. */
  children?: ComponentChildren;
}

/** Stands in for what could not be opened. A fault that may pass is retried by the caller. */
export function Failure({ error, children = <PlayButton /> }: FailureProps) {
  if (!error) return null;
  const passing = isTransient(typeof error === "string" ? error : error.code);
  return (
    <Empty icon="warning">
      <ErrorMessage error={error} />
      {passing ? <p class="small">{t.value.start.retrying}</p> : children}
      <HomeLink />
    </Empty>
  );
}
