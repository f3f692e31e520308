/** Follows a pad or a club, and sends its changes so that each is made exactly once. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../net/request";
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

/**
 * Calls `read` every so often, and at once when the key changes. `send` gives its request an
 * idempotency key, and repeats it until it is answered.
 */
export function useLog(read: () => Promise<unknown>, key: string) {
  const state = useRef({ open: true }).current;
  const [pollIsLate, setPollIsLate] = useState(false);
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
      return await read();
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
  const send = async <T>(request: (id: string) => Promise<T>): Promise<T> => {
    if (sending.value) throw new Refusal("offline");
    sending.value = true;
    lateRefusal.value = null;
    const timer = setTimeout(() => {
      if (state.open) unanswered.value = true;
    }, LATE_EDIT_MS);
    try {
      const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
      return await repeat(() => request(id));
    } finally {
      clearTimeout(timer);
      if (state.open) sending.value = unanswered.value = false;
    }
  };
  // What has been deleted or withdrawn must not stay on the screen.
  const gone = !!error && ["no_pad", "no_club", "club_part_gone"].includes(error.code);
  return { send, gone, error: pollIsLate && !gone ? "offline" : (error ?? lateRefusal.value) };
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
