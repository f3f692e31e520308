const THRESHOLD_PX = 8;

export interface Drag {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/** Follows a press that moves far enough to be a drag. `onEnd` gets null if it is cancelled. */
export function startDrag(
  press: PointerEvent,
  onMove: (point: Drag) => void,
  onEnd: (point: Drag | null) => void,
): void {
  if (!press.isPrimary || press.button !== 0) return;
  const over = new AbortController();
  let point: Drag | null = null;
  const on = (
    type: "pointermove" | "pointerup" | "pointercancel",
    handle: (event: PointerEvent) => void,
  ) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: over.signal,
    });
  on("pointermove", ({ clientX: x, clientY: y }) => {
    const [dx, dy] = [x - press.clientX, y - press.clientY];
    if (!point && Math.hypot(dx, dy) < THRESHOLD_PX) return;
    point = { x, y, dx, dy };
    onMove(point);
  });
  on("pointerup", () => {
    over.abort();
    if (!point) return;
    swallowClick();
    onEnd(point);
  });
  on("pointercancel", () => {
    over.abort();
    onEnd(null);
  });
}

/** Suppresses the click that the browser fires at the end of a drag. */
function swallowClick(): void {
  const stop = (event: Event) => event.stopPropagation();
  addEventListener("click", stop, { capture: true });
  setTimeout(() => removeEventListener("click", stop, { capture: true }));
}

export function isOver({ x, y }: Drag, place: string, margin: number): boolean {
  const box = document.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
  return (
    !!box &&
    x > box.left - margin &&
    x < box.right + margin &&
    y > box.top - margin &&
    y < box.bottom + margin
  );
}
