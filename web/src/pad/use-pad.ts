import { useRef, useState } from "preact/hooks";
import type { PadView } from "../net/wire";
import type { EditPad } from "./entry/end-deal";
import type { PadSource } from "./entry/source";
import { useLog } from "./use-log";

/** Keeps a pad up to date, and sends its edits. */
export function usePad(source: PadSource) {
  const latest = useRef<PadView | null>(null);
  const [pad, setPad] = useState<PadView | null>(null);

  /**
   * Fills in from `known` the rows that an answer leaves out, and shows the result. Answers may
   * arrive out of order, so one that is older than the pad on the screen is not shown.
   */
  const receive = (known: PadView | null, answer: PadView) => {
    const rows = [...(known?.rows.slice(0, answer.rows_from) ?? []), ...answer.rows];
    const whole = { ...answer, rows, rows_from: 0 };
    const shown = latest.current;
    // These two can change at a club's table without any edit to its pad.
    const frame = (each: PadView) => JSON.stringify([each.names, each.can_write]);
    const reframed = whole.position === shown?.position && frame(whole) !== frame(shown);
    if (reframed || whole.position > (shown?.position ?? 0)) latest.current = whole;
    setPad(latest.current);
    return whole;
  };
  const read = async () => {
    const known = latest.current;
    return receive(known, await source.read(known?.position ?? 0));
  };
  const { send, gone, error } = useLog(read, source.id);
  const edit: EditPad = (edit) =>
    send(async (id) => receive(pad, await source.edit({ position: pad?.position ?? 0, edit, id })));
  return { pad: gone ? null : pad, error, edit };
}
