import { useState } from "preact/hooks";
import { load, save } from "../browser/storage";

interface CustomOrder {
  cards: string[] | null;
  /** The player has sorted the hand since, and may still go back to this order. */
  sorted?: boolean;
}

type Stored = CustomOrder & { deal: number; seat?: number; other?: Stored };

/**
 * Remembers the order that the player dragged the hand into, until the deal ends. Two players on
 * one device each keep their own.
 */
export function useCustomOrder(
  table: string,
  deal: number,
  seat: number,
): [CustomOrder, (order: CustomOrder) => void] {
  const key = `order.${table}`;
  const [stored, setStored] = useState(() => load<Stored>(key) ?? undefined);
  const [own, other] =
    (stored?.seat ?? seat) === seat ? [stored, stored?.other] : [stored?.other, stored];
  const change = (order: CustomOrder) => {
    const next = { ...order, deal, seat, other: other && { ...other, other: undefined } };
    save(key, next);
    setStored(next);
  };
  return [own?.deal === deal ? own : { cards: null }, change];
}
