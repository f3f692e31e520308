import type { ComponentChildren } from "preact";
import { Link } from "../browser/route";
import { t } from "../i18n";
import type { MatchRules } from "../rules/dialog";
import { Icon, IconButton } from "../ui/icon";
import { useTitle } from "../ui/title";
import { useDialogs } from "./dialogs";

interface PageProps {
  class: string;
  title: string;
  back?: string;
  backLabel?: string;
  match?: MatchRules;
  children: ComponentChildren;
}

/** Puts a header above a screen such as a review, a score pad or a club. */
export function PageLayout({ title, back = "/", match, children, ...props }: PageProps) {
  const words = t.value;
  const { dialog, open } = useDialogs(match);
  const backLabels: Record<string, string> = {
    "/": words.home,
    "/lessons": words.more.lessons[0] ?? "",
    "/review": words.coach.backToReview,
  };
  const backLabel = props.backLabel ?? backLabels[back.replace(/#.*/, "")] ?? words.backToTable;
  useTitle(title);
  return (
    <div class={`page ${props.class}`}>
      <header class="felt">
        <Link to={back} class="icon-button" label={backLabel}>
          <Icon name="back" />
        </Link>
        <h1>{title}</h1>
        <IconButton icon="help" label={words.rules} onClick={() => open("rules")} />
        <IconButton icon="sliders" label={words.settings} onClick={() => open("settings")} />
      </header>
      <main>{children}</main>
      {dialog}
    </div>
  );
}
