/** Has the service worker keep the app for use offline, and decides when an update may begin. */

import { computed, effect, signal } from "@preact/signals";
import { route } from "../browser/route";
import { lists } from "../saved/lists";
import type { ToServiceWorker } from "../worker/messages";
import { status } from "./worker-carrier";

const RETRY_MS = 5000;

export const offline = signal<"downloading" | "ready" | "unavailable">("downloading");
export const updateReady = signal(false);

async function ask(question: ToServiceWorker): Promise<boolean> {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Restarts in the new version. It gives false if another tab still uses the old one. */
export async function applyUpdate(): Promise<boolean> {
  const applied = await ask("apply_update");
  if (applied) location.reload();
  return applied;
}

async function check(): Promise<void> {
  updateReady.value = await ask("has_update");
  offline.value = "ready";
}

/** Installs the service worker, or checks for a newer one. An interrupted install is retried. */
async function register(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (registration.active) return void (await registration.update());
    const { installing } = registration;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") setTimeout(register, RETRY_MS);
    });
  } catch (error) {
    if (offline.value === "ready") return;
    // A failure of the network is a TypeError, and any other means that it is not allowed.
    if (error instanceof TypeError) setTimeout(register, RETRY_MS);
    else offline.value = "unavailable";
  }
}

/**
 * Applies a downloaded update at launch, unless a deal is under way or the player has already
 * tapped, typed or left the first page.
 */
async function updateIfIdle(): Promise<void> {
  const launched = route.value;
  let touched = launched.path !== "/";
  const touch = () => {
    touched = true;
  };
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, touch, { once: true });
  await check();
  if (!updateReady.value) return;
  // A version that cannot start has no deal to interrupt.
  const broken = computed(() => ["failed", "outdated"].includes(status.value.stage));
  const idle = computed(
    () => broken.value || !!lists.value?.matches.every(({ in_deal }) => !in_deal),
  );
  effect(() => {
    if (idle.value && !touched && route.peek() === launched) applyUpdate();
  });
}

export function watchForUpdates(): void {
  if (!navigator.serviceWorker) {
    offline.value = "unavailable";
    return;
  }
  if (navigator.serviceWorker.controller) updateIfIdle();
  else check();
  navigator.serviceWorker.addEventListener("controllerchange", check);
  // The worker downloads the large files first, with progress, into the same cache.
  const stage = computed(() => status.value.stage);
  effect(() => {
    if (["ready", "failed"].includes(stage.value)) register();
    // The page that is kept has lost a file that the host no longer has, so only an update helps.
    else if (stage.value === "outdated" && navigator.serviceWorker.controller) register();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && offline.value === "ready") register();
  });
}
