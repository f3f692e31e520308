/** Shows a prepared deal on the real board, under a line of commentary. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useCardAnimation } from "../board/animation";
import { Board } from "../board/board";
import type { Move } from "../board/move";
import { Link } from "../browser/route";
import { remove } from "../browser/storage";
import { preloadFaces } from "../cards/card";
import { DealResult } from "../finish/deal-result";
import { FinishScreen } from "../finish/screen";
import type { Snapshot } from "../net/wire";
import { Arithmetic } from "../score/settlement";
import { playersOf } from "../table/sheet";
import { Icon } from "../ui/icon";
import { useTitle } from "../ui/title";

interface StageProps {
  class?: string;
  title: string;
  back: { to: string; label: string };
  commentary: ComponentChildren;
  /** This stands with the link back. */
  tool?: ComponentChildren;
  /** This stands beside the commentary. */
  button?: ComponentChildren;
  children: ComponentChildren;
}

export function Stage({ title, back, commentary, button, ...props }: StageProps) {
  useEffect(preloadFaces, []);
  useEffect(() => () => remove("order.guided"), []);
  useTitle(title);
  return (
    <div class={`table-screen felt guided ${props.class ?? ""}`}>
      <header>
        <div class="ways-out">
          <Link {...back} class="icon-button">
            <Icon name="back" />
          </Link>
          {props.tool}
        </div>
        <h1>{title}</h1>
        <p class="guide" role="status">
          {commentary}
        </p>
        {button}
      </header>
      {props.children}
    </div>
  );
}

interface FrameProps {
  snapshot: Snapshot;
  /** The style sheet highlights this part of the board. */
  focus?: string;
  onMove: (move: Move) => void;
  /** This is shown with the showdown's score. */
  status?: ComponentChildren;
  /** This goes in the showdown's footer. */
  children?: ComponentChildren;
}

/** Draws one of seat 0's snapshots, and moves the cards there from the one before. */
export function Frame({ snapshot, focus, onMove, status, children }: FrameProps) {
  const root = useRef<HTMLElement>(null);
  const { deal, rules } = snapshot;
  const opponent = snapshot.players[1];
  const players = playersOf(snapshot);
  useCardAnimation(root, true);
  return (
    <main ref={root} data-focus={focus}>
      {deal?.showdown ? (
        <FinishScreen class="showdown" notes={status} footer={children}>
          <DealResult players={players} rules={rules} ending={deal.showdown} />
          <div class="panel">
            <Arithmetic names={players.names} rules={rules} ending={deal.showdown} />
          </div>
        </FinishScreen>
      ) : (
        deal && opponent && <Board table="guided" seat={0} {...{ rules, deal, opponent, onMove }} />
      )}
    </main>
  );
}
