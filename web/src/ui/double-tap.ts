/**
 * Keeps input that was meant for one screen from acting on the next.
 *
 * Controls that play a move or change a score lie inside `data-guarded`, or in a dialog's footer.
 * If one is hit by what may be the second half of a double tap or of a doubled key, it asks for one
 * more. A screen is a dialog or a `data-screen`, and elsewhere each control counts as its own.
 */

import { t } from "../i18n";
import "./double-tap.css";

const QUICK_MS = 400;
/**
 * Within one screen the same spot is tapped turn after turn, so there the doubt has to end before a
 * bot has drawn and discarded, which takes it 1400 ms.
 */
const SLOW_MS = 1200;
const DOUBLE_TAP_PX = 40;
const NOTE_MS = 3000;
const CAPTURE = { capture: true, passive: true };

/** Finds what lies under a tap. A button with a new label counts as another button. */
function controlAt({ clientX, clientY }: MouseEvent) {
  const under = document.elementFromPoint(clientX, clientY);
  const button = under?.closest("button, a");
  const element = button ?? under;
  const label = `${button?.textContent} ${button?.getAttribute("aria-label")}`;
  return { element, label, screen: element?.closest("dialog, [data-screen]") ?? element };
}

type Control = ReturnType<typeof controlAt>;

const differ = (a: Control, b: Control) => a.element !== b.element || a.label !== b.label;

const isNear = (a: MouseEvent, b: MouseEvent) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= DOUBLE_TAP_PX;

function guardedControl({ target }: Event): Element | null {
  const control = target instanceof Element && target.closest("button, a");
  // Opening a dialog does no harm.
  if (!control || control.matches("[aria-disabled=true], [aria-haspopup]")) return null;
  return control.closest("[data-guarded], [data-single-tap], dialog > footer") && control;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Shows a note above the control, until the next input. */
function askAgain(control: Element, text: string): void {
  const note = Object.assign(document.createElement("p"), {
    className: "again",
    textContent: text,
  });
  note.setAttribute("role", "alert");
  (control.closest("dialog") ?? document.body).append(note);
  const [from, to] = [note.getBoundingClientRect(), control.getBoundingClientRect()];
  const room = (control.closest("dialog") ?? document.body).getBoundingClientRect();
  const middle = to.left + (to.width - from.width) / 2;
  const left = Math.max(room.left, Math.min(middle, room.right - from.width));
  note.style.translate = `${left - from.left}px ${to.top - from.bottom}px`;
  setTimeout(() => note.remove(), NOTE_MS);
}

/**
 * Drops the second tap of a quick double tap if the first one changed what lies under the finger,
 * or if the control is marked `data-single-tap`. A slower one is doubted, at any delay if it lands
 * on another screen. A tap elsewhere, or on a control that is still there, goes through at once.
 */
function guardTaps(): void {
  let first: { tap: PointerEvent; control: Control } | null = null;
  let pressed: { press: PointerEvent; control: Control } | null = null;
  let kind: "meant" | "stray" | "doubtful" = "meant";

  const kindOf = (press: PointerEvent): typeof kind => {
    if (!first || !isNear(press, first.tap)) return "meant";
    const [now, delay] = [controlAt(first.tap), press.timeStamp - first.tap.timeStamp];
    const changed = differ(now, first.control);
    if (delay <= QUICK_MS && (changed || now.element?.closest("[data-single-tap]"))) return "stray";
    const newScreen = now.screen !== first.control.screen;
    return changed && (newScreen || delay <= SLOW_MS) ? "doubtful" : "meant";
  };
  const onPress = (press: PointerEvent) => {
    kind = kindOf(press);
    pressed = { press, control: controlAt(press) };
    if (kind === "stray") press.stopPropagation();
  };
  const onRelease = (tap: PointerEvent) => {
    if (kind !== "stray") first = { tap, control: controlAt(tap) };
  };
  const onClick = (click: MouseEvent) => {
    // A click that comes from the keyboard has no count.
    if (!click.detail || !pressed) return;
    const control = guardedControl(click);
    // The screen may also change while the finger is down.
    const changed = differ(controlAt(pressed.press), pressed.control);
    if (kind === "stray") drop(click);
    else if (control && (kind === "doubtful" || changed)) {
      drop(click);
      askAgain(control, t.value.tapAgain);
    }
    pressed = null;
  };
  const forget = () => {
    first = null;
  };
  const onMove = (move: PointerEvent) => {
    if (!first || isNear(move, first.tap)) return;
    forget();
    if (kind === "doubtful") kind = "meant";
  };
  addEventListener("pointerdown", onPress, CAPTURE);
  addEventListener("pointermove", onMove, CAPTURE);
  addEventListener("pointerup", onRelease, CAPTURE);
  addEventListener("mousedown", (event) => kind === "stray" && drop(event), { capture: true });
  addEventListener("click", onClick, { capture: true });
  // Whoever scrolls or types has seen the new screen.
  for (const type of ["pointercancel", "wheel", "keydown"]) addEventListener(type, forget, CAPTURE);
}

/** A held key presses only once, and a doubled one is doubted if the first moved the focus. */
function guardKeys(): void {
  let last: { key: string; target: EventTarget | null } | null = null;
  const onKey = (event: KeyboardEvent) => {
    const { key, target, repeat } = event;
    const presses = key === "Enter" || (key === " " && target instanceof HTMLButtonElement);
    if (presses && repeat) return drop(event);
    const control = presses && guardedControl(event);
    if (control && last?.key === key && last.target !== target) {
      drop(event);
      askAgain(control, t.value.pressAgain);
    }
    last = { key, target };
  };
  const forget = () => {
    last = null;
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointerdown", forget, CAPTURE);
}

export function guardDoubleTaps(): void {
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => document.querySelector(".again")?.remove(), CAPTURE);
  guardTaps();
  guardKeys();
}
