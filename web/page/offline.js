// Installs the service worker, and offers each new version that it brings.

import { notify } from "./notices.js";

/** Where there can be no service worker, as in some iframes, the game simply needs the network. */
export async function keepOffline() {
  try {
    // The game saves as the page is left.
    const restart = { label: "Save and restart", run: () => location.reload() };
    navigator.serviceWorker.onmessage = () => notify("version", "A new version is ready.", restart);
    const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    // An installed game may stay open for weeks.
    const check = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    check();
  } catch {}
}
