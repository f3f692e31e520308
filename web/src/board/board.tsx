import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { setSettings, settings } from "../browser/settings";
import { arrange } from "../cards/arrange";
import { cardsOf, FACE_DOWN } from "../cards/deck";
import { nameOf, t } from "../i18n";
import type { Action, DealView, Played, Rules, Seated } from "../net/wire";
import { Confirm } from "../ui/dialog";
import { RadioGroup } from "../ui/fields";
import { Icon } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { focusCard, Hand } from "./hand";
import { KnockPreview } from "./knock";
import { type Mark, type Solved, verdictMark } from "./mark";
import type { Move } from "./move";
import { Opponent } from "./opponent";
import { useCustomOrder } from "./order";
import { Limit, Piles } from "./piles";
import { bestKnock, narration, prompt } from "./prompt";

const SORTS = ["melds", "suit", "rank"] as const;

interface BoardProps {
  table: string;
  rules: Rules;
  deal: DealView;
  seat: number;
  opponent: Seated;
  /** `confirmed` says that the player has been asked about this move already. */
  onMove: (move: Move, confirmed?: boolean) => void;
  /** This takes the place of the buttons while the opponent is to move. */
  meanwhile?: ComponentChildren;
  /** The coach's move, which is marked on its card, its pile and its button. */
  hinted?: Played;
  /** An exercise's best move and the player's own, which are marked as right or wrong. */
  solved?: Solved;
  children?: ComponentChildren;
}

/** What a dialog asks the player to confirm: a knock, or a move that would miss römi. */
type Question = "knock" | Move;

/** Draws a running deal, and offers the moves that the server listed. */
export function Board(props: BoardProps) {
  const { table, rules, deal, seat, opponent, onMove, meanwhile, hinted, solved } = props;
  const words = t.value;
  const moveCount = deal.history.length;
  const [selection, setSelection] = useState<{
    moveCount: number;
    card: string | null;
    confirm?: Question;
  }>();
  const { card: selected = null, confirm = undefined } =
    selection?.moveCount === moveCount && !solved ? selection : {};
  const select = (card: string | null, confirm?: Question) =>
    setSelection({ moveCount, card, confirm });
  const [dragged, setDragged] = useCustomOrder(table, deal.number, seat);
  const custom = dragged.sorted ? null : dragged.cards;

  const groups = arrange(deal.hand, settings.value.sort, custom);
  const order = groups.flat().filter((card) => card !== FACE_DOWN);
  const mine = deal.turn === seat;
  const discarding = mine && deal.phase === "discard";
  const newCard = discarding ? (deal.history.at(-1)?.card ?? null) : null;
  const choiceOf = (card: string | null) => deal.choices.find((each) => each.card === card);
  const choice = choiceOf(selected);
  const best = bestKnock(deal);
  const hintedCard = discarding && hinted && !hinted.big_gin ? hinted.card : null;
  const hintsKnock = hinted?.action === "knock";
  const usualKnock = (hintsKnock && choiceOf(hintedCard)) || best;
  // A big gin discards nothing, so the selected card does not matter.
  const knockWith =
    selected && !deal.big_gin ? (choice?.knocks.length ? choice : undefined) : usualKnock;
  const canGin = best?.leaves.deadwood === 0;
  const markOf = (isHere: (move: Played) => boolean): Mark | null => {
    if (!solved) return hinted && isHere(hinted) ? "hint" : null;
    return verdictMark(solved, isHere);
  };

  const pickUp = (action: Action) =>
    deal.pick_ups.includes(action) ? () => onMove({ action }) : null;
  const [draw, take, pass] = [pickUp("draw"), pickUp("take"), pickUp("pass")];
  const play = (move: Move, gin = false) =>
    canGin && !gin ? select(move.card ?? null, move) : onMove(move);
  const discardCard = (card: string) => {
    if (choiceOf(card)) play({ action: "discard", card });
  };
  const discard = choice ? () => discardCard(choice.card) : null;
  const knock = knockWith ? () => select(knockWith.card, "knock") : null;
  const focusHand = () => focusCard(selected ?? hintedCard ?? newCard ?? groups[0]?.[0]);

  useKeys({
    [words.keys.draw]: draw,
    [words.keys.take]: take,
    p: pass,
    k: knock,
    arrowleft: focusHand,
    arrowright: focusHand,
    escape: selected ? () => select(null) : null,
  });
  // The control that was just used may be gone, so the focus needs a new place. That is always a
  // card, where a key that comes twice only selects.
  useLayoutEffect(() => {
    if (
      document.activeElement !== document.body &&
      !document.activeElement?.closest(".piles, .actions, .hand")
    )
      return;
    if (newCard) focusCard(newCard);
    else if (!document.activeElement?.closest(".hand")) focusCard(order.at(-1));
  }, [newCard, mine]);
  // New cards join a custom order at its end, and must then keep their place.
  useEffect(() => {
    if (custom && String(custom) !== String(order)) setDragged({ cards: order });
  }, [String(cardsOf(deal.hand)), dragged.sorted]);

  const sorts = dragged.cards ? (["custom", ...SORTS] as const) : SORTS;
  const name = nameOf(opponent);
  const refused = discarding && selected && deal.choices.length > 0 && !choice;
  return (
    <div class={`board ${mine ? "my-turn" : ""}`} data-screen>
      <Opponent deal={deal} seat={1 - seat} player={opponent} />
      <Limit rules={rules} deal={deal} />
      <Piles
        deal={deal}
        seat={seat}
        markOf={(action) => markOf((move) => move.action === action)}
        onDraw={draw}
        onTake={take}
        onDiscard={discard}
      />
      <p class={deal.showdown ? "prompt knocked" : "prompt"} role="status" aria-atomic="false">
        <span class="sr-only">{narration(rules, deal, seat, name)} </span>
        <span class="sr-only">{choice && `${words.wouldLeave(choice.leaves.deadwood)}. `}</span>
        <span>{refused ? words.prompts.justTaken : prompt(rules, deal, seat, name)}</span>
      </p>
      <Hand
        groups={groups}
        melds={deal.hand.melds}
        newCard={newCard}
        selected={selected}
        markOf={(card) => markOf((move) => discarding && !move.big_gin && move.card === card)}
        canDiscard={(card) => !!choiceOf(card)}
        onSelect={select}
        onDiscard={discardCard}
        onReorder={(cards) => setDragged({ cards })}
      />
      <p class="deadwood">
        <span class="word">{words.deadwood}:</span> <strong>{deal.hand.deadwood}</strong>
        {choice && (
          <span class="after">
            {" "}
            → <strong>{choice.leaves.deadwood}</strong>
          </span>
        )}
      </p>
      <div class="sort">
        <RadioGroup
          label={words.sort}
          hideLabel
          value={custom ? "custom" : settings.value.sort}
          options={sorts.map((each) => [each, words.sorts[each]])}
          onChange={(sort) => {
            setDragged({ cards: dragged.cards, sorted: sort !== "custom" });
            if (sort !== "custom") setSettings({ sort });
          }}
        />
      </div>
      <div class="knock">
        <ActionButton
          kind="gold"
          onClick={knock}
          shortcut="k"
          hinted={hintsKnock && knockWith === usualKnock}
        >
          {(knockWith ?? best)?.leaves.deadwood === 0 || !deal.knock_limit
            ? words.gin(rules, deal.big_gin)
            : words.knock}
        </ActionButton>
      </div>
      <div class="actions" data-guarded>
        {meanwhile && !mine ? (
          meanwhile
        ) : discarding ? (
          <ActionButton
            key="discard"
            kind="light"
            onClick={discard}
            hinted={!hintsKnock && !!discard && selected === hintedCard}
          >
            {words.discard}
          </ActionButton>
        ) : (
          <>
            <ActionButton
              kind="light draw-or-pass"
              onClick={pass ?? draw}
              shortcut={pass ? "p" : words.keys.draw}
              hinted={hinted?.action === (pass ? "pass" : "draw")}
            >
              {pass ? words.pass : words.draw}
            </ActionButton>
            <ActionButton
              kind="light"
              onClick={take}
              shortcut={words.keys.take}
              hinted={hinted?.action === "take"}
            >
              {words.take}
            </ActionButton>
          </>
        )}
      </div>
      {props.children}
      {confirm === "knock" && choice && (
        <KnockPreview
          rules={rules}
          deal={deal}
          choice={choice}
          melds={hintedCard === choice.card ? hinted?.melds : null}
          onKnock={play}
          onClose={() => select(selected)}
        />
      )}
      {typeof confirm === "object" && best && (
        <MissedGin
          rules={rules}
          big={deal.big_gin}
          move={confirm}
          onMove={(move) => onMove(move, true)}
          onGin={() => select(best.card, "knock")}
          onClose={() => select(selected)}
        />
      )}
    </div>
  );
}

function ActionButton(props: {
  kind: string;
  onClick: (() => void) | null;
  shortcut?: string;
  hinted: boolean;
  children: string;
}) {
  return (
    <button
      type="button"
      class={`button ${props.kind} ${props.hinted ? "hinted" : ""}`}
      aria-disabled={!props.onClick}
      aria-keyshortcuts={props.shortcut}
      onClick={() => props.onClick?.()}
    >
      {props.children}
      {props.hinted && <Icon name="bulb" />}
    </button>
  );
}

function MissedGin({
  rules,
  big,
  ...props
}: {
  rules: Rules;
  big: boolean;
  move: Move;
  onMove: (move: Move) => void;
  onGin: () => void;
  onClose: () => void;
}) {
  const words = t.value;
  const knock = props.move.action === "knock";
  return (
    <Confirm
      title={words.youHaveGin(rules, big)}
      text={(knock ? words.knockInstead : words.discardInstead)(rules)}
      risky={[knock ? words.knockAnyway : words.discardAnyway, () => props.onMove(props.move)]}
      safe={[words.gin(rules, big), props.onGin]}
      onClose={props.onClose}
    />
  );
}
