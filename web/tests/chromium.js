// Starts the system's Chromium, or the one that CHROMIUM names.

import { chromium } from "playwright-core";

export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  // With no graphics card, WebGL needs leave to use software. Sound waits for a gesture, as it does for players.
  args: ["--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
};

export function launch() {
  return chromium.launch(LAUNCH);
}
