/** Follows a pad or a club, and sends its changes so that each is made exactly once. */

import { useEffect, useRef, useState } from "preact/hooks";
import { codeOf, Refusal, refusalOf } from "../net/request";
import { useQuery } from "../ui/requests";
import { lateRefusal, sending, unanswered } from "./entry/unanswered";

const POLL_MS = 2000;
const RESEND_MS = 1000;
const LATE_EDIT_MS = 2000;
/**
 * The screen is shown as offline once a poll takes this long. Nobody waits for a poll, so it is
 * given more time than an edit.
 */
const LATE_POLL_MS = 5000;

export const newChangeId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * Calls `read` every so often, and at once when the key changes. `send` repeats a request, which
 * must have an idempotency key, until it is answered or the screen is left.
 */
export function useLog(read: () => Promise<unknown>, key: string) {
  const state = useRef({ open: true }).current;
  const [pollIsLate, setPollIsLate] = useState(false);
  const [removed, setRemoved] = useState<Refusal | null>(null);
  useEffect(() => {
    lateRefusal.value = null;
    return () => {
      state.open = sending.value = unanswered.value = false;
    };
  }, []);
  const poll = async () => {
    // On the device, an answer is late only while the game starts, which has its own notice.
    const timer = setTimeout(() => setPollIsLate(!STANDALONE), LATE_POLL_MS);
    try {
      await read();
      setRemoved(null);
    } catch (cause) {
      // A club's game comes back if its removal is undone, so the polls go on.
      if (codeOf(cause) !== "club_part_gone") throw cause;
      setRemoved(refusalOf(cause));
    } finally {
      clearTimeout(timer);
      setPollIsLate(false);
    }
  };
  const { error } = useQuery(poll, key, { refetch: () => POLL_MS });

  const repeat = async <T>(request: () => Promise<T>, again = false): Promise<T> => {
    try {
      return await request();
    } catch (cause) {
      if (!state.open || !worthResending(cause, again)) throw cause;
      unanswered.value = true;
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      return repeat(request, true);
    }
  };
  const send = async <T>(request: () => Promise<T>): Promise<T> => {
    if (sending.value || !state.open) throw new Refusal("offline");
    sending.value = true;
    lateRefusal.value = null;
    const timer = setTimeout(() => {
      if (state.open) unanswered.value = true;
    }, LATE_EDIT_MS);
    try {
      return await repeat(request);
    } finally {
      clearTimeout(timer);
      if (state.open) sending.value = unanswered.value = false;
    }
  };
  // What has been deleted or withdrawn must not stay on the screen.
  const gone = !!removed || error?.code === "no_pad" || error?.code === "no_club";
  const shown = error ?? removed ?? lateRefusal.value;
  return { send, gone, error: pollIsLate && !gone ? "offline" : shown };
}

/**
 * Tells whether to send an edit again, because it is not known whether it was made. That is so if
 * the answer was lost or the storage failed. It is also so if a resend (`again`) hit the rate
 * limit, which says nothing about the first try.
 */
export function worthResending(cause: unknown, again: boolean): boolean {
  if (!(cause instanceof Refusal) || ["offline", "storage"].includes(cause.code)) return true;
  return again && cause.code === "too_fast";
}
