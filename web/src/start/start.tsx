import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Link } from "../browser/route";
import { DailyButton } from "../daily/button";
import { t } from "../i18n";
import { Brand, Navigation } from "../layout/start-layout";
import { BadgeLink, LevelChip } from "../level/badge";
import { useLevel } from "../level/use-level";
import { usePlay } from "../play/button";
import { keepChoices, lastChoices } from "../play/choices";
import { validChoice } from "../rules/picker";
import { useRulesForm } from "../rules/use-form";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { ChoicesDialog, ChoicesLine } from "./choices";
import { FriendDialog } from "./friend";
import { PracticeDialog } from "./practice";
import { Waiting } from "./waiting";

interface StartProps {
  /** This is shown with the matches that wait, above Play. */
  notice?: ComponentChildren;
  /** These are the lists, which begin below the first screen. */
  children: ComponentChildren;
}

/**
 * Draws the first page. What arrives with the lists takes its room from the title, so that Play
 * does not move.
 */
export function Start({ notice, children }: StartProps) {
  const words = t.value.start;
  const { loaded, match, error: setupError } = useRulesForm(lastChoices, keepChoices);
  const { play, busy, error } = usePlay();
  const { value: level, expected } = useLevel();
  const [open, setOpen] = useState<"choices" | "friend" | "practice" | null>(null);
  const close = () => setOpen(null);
  const deal = () => play(loaded && validChoice(loaded.setup, loaded.form));
  const lists = useRef<HTMLDivElement>(null);
  const showLists = () => {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    lists.current?.focus({ preventScroll: true });
    lists.current?.scrollIntoView({ behavior: still ? "auto" : "smooth" });
  };
  return (
    <main class="frame home">
      <header class="felt first-screen" data-screen>
        <Navigation match={match}>{level?.now && <LevelChip level={level.now.level} />}</Navigation>
        <div class="news">
          <Brand />
          {notice}
          <Waiting onMore={showLists} />
          <ErrorMessage error={error ?? (loaded ? null : setupError)} />
        </div>
        <div class="ways-in">
          <div>
            <button type="button" class="button gold play" data-guarded onClick={deal}>
              {busy ? t.value.preparing : words.play}
            </button>
            <ChoicesLine choices={loaded} onClick={() => setOpen("choices")} />
          </div>
          <DailyButton />
          <div class="tiles">
            <button type="button" class="to-friend" onClick={() => setOpen("friend")}>
              <Icon name="people" />
              {words.friend}
            </button>
            <Link to="/pad" class="to-pad">
              <Icon name="pencil" />
              {t.value.pad.title}
            </Link>
            <Link to="/club" class="to-club">
              <Icon name="trophy" />
              {words.club}
            </Link>
            <button type="button" class="to-practice" onClick={() => setOpen("practice")}>
              <Icon name="target" />
              {words.practice}
            </button>
          </div>
        </div>
        <button type="button" class="quiet to-lists" onClick={showLists}>
          {words.below}
          <Icon name="down" />
        </button>
      </header>
      <div ref={lists} class="columns matches" tabIndex={-1}>
        {(level || expected) && <BadgeLink found={level} />}
        {children}
      </div>
      {loaded && open === "choices" && <ChoicesDialog {...loaded} onClose={close} />}
      {loaded && open === "friend" && <FriendDialog {...loaded} onClose={close} />}
      {open === "practice" && <PracticeDialog onClose={close} />}
    </main>
  );
}
