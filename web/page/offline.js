// Installs the service worker, and brings in a new version when it has one.

import { notify } from "./notices.js";

/** Where there can be no service worker, as in some iframes, the game simply needs the network. */
async function register() {
  try {
    return await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  } catch {
    return undefined;
  }
}

/** @param {ServiceWorker} version */
function restartIn(version) {
  if (version.state !== "installed") return location.reload();
  version.onstatechange = () => version.state === "activated" && location.reload();
  version.postMessage("take over");
}

/** If a new version came during the last visit, this starts it before there is any play to interrupt. */
export async function startWaitingVersion() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration?.waiting || !navigator.serviceWorker.controller) return false;
    restartIn(registration.waiting);
    return true;
  } catch {
    return false;
  }
}

/** Keeps the page for playing offline, and offers each new version as it comes. */
export async function keepOffline() {
  const registration = await register();
  if (!registration) return;
  const offer = () => {
    const version = registration.waiting;
    if (!version || !registration.active) return;
    notify("version", "A new version is ready.", { label: "Save and restart", run: () => restartIn(version) });
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = follow;
  follow();
  offer();
  // An installed game may stay open for weeks.
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  check();
}
