/** Keeps a pad up to date, and sends its edits so that each is made exactly once. */

import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../net/api";
import { Refusal } from "../net/request";
import type { PadChange, PadView } from "../net/wire";
import { useQuery } from "../ui/requests";
import type { EditPad } from "./entry/end-deal";
import { lateRefusal, sending, unanswered } from "./entry/unanswered";

const POLL_MS = 2000;
const RESEND_MS = 1000;
const LATE_EDIT_MS = 2000;
/**
 * The pad is shown as offline once a poll takes this long. Nobody waits for a poll, so it is given
 * more time than an edit.
 */
const LATE_POLL_MS = 5000;

export function usePad(token: string) {
  const latest = useRef<PadView | null>(null);
  const [pad, setPad] = useState<PadView | null>(null);
  const state = useRef({ open: true }).current;
  const [pollIsLate, setPollIsLate] = useState(false);
  useEffect(() => {
    lateRefusal.value = null;
    return () => {
      state.open = sending.value = unanswered.value = false;
    };
  }, []);

  /**
   * Fills in from `known` the rows that an answer leaves out, and shows the result. Answers may
   * arrive out of order, so one that is older than the pad on the screen is not shown.
   */
  const receive = (known: PadView | null, answer: PadView) => {
    const rows = [...(known?.rows.slice(0, answer.rows_from) ?? []), ...answer.rows];
    const whole = { ...answer, rows, rows_from: 0 };
    if (whole.position > (latest.current?.position ?? 0)) latest.current = whole;
    setPad(latest.current);
    return whole;
  };
  const poll = async () => {
    const known = latest.current;
    // On the device, an answer is late only while the game starts, which has its own notice.
    const timer = setTimeout(() => setPollIsLate(!STANDALONE), LATE_POLL_MS);
    try {
      return receive(known, await api.pad(token, known?.position ?? 0));
    } finally {
      clearTimeout(timer);
      setPollIsLate(false);
    }
  };
  const { error } = useQuery(poll, token, { refetch: () => POLL_MS });

  const send = async (change: PadChange, again = false): Promise<PadView> => {
    try {
      return await api.editPad(token, change, change.position);
    } catch (cause) {
      if (!state.open || !worthResending(cause, again)) throw cause;
      unanswered.value = true;
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      return send(change, true);
    }
  };
  const edit: EditPad = async (edit) => {
    if (sending.value) throw new Refusal("offline");
    sending.value = true;
    lateRefusal.value = null;
    const timer = setTimeout(() => {
      if (state.open) unanswered.value = true;
    }, LATE_EDIT_MS);
    try {
      const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
      return receive(pad, await send({ position: pad?.position ?? 0, edit, id }));
    } finally {
      clearTimeout(timer);
      if (state.open) sending.value = unanswered.value = false;
    }
  };
  // What has been deleted must not stay on the screen.
  if (error?.code === "no_pad") return { pad: null, error, edit };
  return { pad, error: pollIsLate ? "offline" : (error ?? lateRefusal.value), edit };
}

/**
 * Tells whether to send an edit again, because it is not known whether it was made. That is so if
 * the answer was lost or the storage failed. It is also so if a resend (`again`) hit the rate
 * limit, which says nothing about the first try.
 */
function worthResending(cause: unknown, again: boolean): boolean {
  if (!(cause instanceof Refusal) || ["offline", "storage"].includes(cause.code)) return true;
  return again && cause.code === "too_fast";
}
