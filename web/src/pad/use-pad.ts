import { useRef, useState } from "preact/hooks";
import type { PadView } from "../net/wire";
import type { EditPad } from "./entry/end-deal";
import type { PadSource } from "./entry/source";
import { newChangeId, useLog } from "./use-log";

/** Keeps a pad up to date, and sends its edits. */
export function usePad<View extends PadView>(source: PadSource<View>) {
  const latest = useRef<View | null>(null);
  const [pad, setPad] = useState<View | null>(null);

  /**
   * Fills in from `known` the rows that an answer leaves out, and shows the result. Answers may
   * arrive out of order, so one that is older than the pad on the screen is not shown.
   */
  const receive = (known: View | null, answer: View) => {
    const rows = [...(known?.rows.slice(0, answer.rows_from) ?? []), ...answer.rows];
    const whole = { ...answer, rows, rows_from: 0 };
    const shown = latest.current;
    // At a club's table, the names and more can change without any edit to the pad.
    const frame = (each: View) => JSON.stringify({ ...each, rows: [] });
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
  const edit: EditPad = (edit) => {
    const change = { position: pad?.position ?? 0, edit, id: newChangeId() };
    return send(async () => receive(pad, await source.edit(change)));
  };
  return { pad: gone ? null : pad, error, edit };
}
