import type { ComponentChildren } from "preact";
import { FriendStatus } from "../board/opponent";
import { Link } from "../browser/route";
import { t } from "../i18n";
import type { Seated, Snapshot } from "../net/wire";
import { Panel } from "./panel";

/** The first shuffle needs both friends' browsers, so it may have to wait for one who is away. */
export function BeforeFirstDeal(props: {
  snapshot: Snapshot;
  opponent: Seated;
  footer: ComponentChildren;
}) {
  const words = t.value.player.beforeDeal;
  const { snapshot, opponent, footer } = props;
  if (opponent.bot || snapshot.one_device) return null;
  if (opponent.connected || snapshot.awaited.includes(snapshot.seat)) {
    return (
      <div class="stack before-deal">
        <p role="status">{words.shuffling}</p>
        {footer}
      </div>
    );
  }
  const home = (
    <Link to="/" class="button">
      {t.value.home}
    </Link>
  );
  return (
    <Panel class="no-deal-yet" title={words.title} footer={footer ?? home}>
      <div class="stack">
        <p>{words.why(opponent.name)}</p>
        <p>{words.mayLeave}</p>
        <FriendStatus player={opponent} note={t.value.waitingFor(opponent.name)} />
      </div>
    </Panel>
  );
}
