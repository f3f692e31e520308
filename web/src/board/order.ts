import { useState } from "preact/hooks";
import { load, save } from "../browser/storage";

interface CustomOrder {
  cards: string[] | null;
  /** The player has sorted the hand since, and may still go back to this order. */
  sorted?: boolean;
}

/** Remembers the order that the player dragged the hand into, until the deal ends. */
export function useCustomOrder(
  table: string,
  deal: number,
): [CustomOrder, (order: CustomOrder) => void] {
  const key = `order.${table}`;
  const [custom, setCustom] = useState(() => load<CustomOrder & { deal: number }>(key));
  const change = (order: CustomOrder) => {
    save(key, { ...order, deal });
    setCustom({ ...order, deal });
  };
  return [custom?.deal === deal ? custom : { cards: null }, change];
}
