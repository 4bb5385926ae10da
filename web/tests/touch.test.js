// A phone held sideways.

import assert from "node:assert/strict";
import { downloadOf, pageTest, reach, skipToField, state, ticks, visit } from "./browser.js";

/** It is wider than the picture, so a place in the picture is this far right on the page. */
const PHONE = { viewport: { width: 780, height: 360 }, hasTouch: true, isMobile: true };
const BORDER = 70;

pageTest(
  "a new game is begun and played by touch, which never zooms or scrolls the page",
  async (page, host) => {
    const tap = async (/** @type {number} */ x, /** @type {number} */ y) => {
      await page.touchscreen.tap(BORDER + x, y);
      await ticks(page, 15);
    };
    const devtools = await page.context().newCDPSession(page);
    /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...places: [number, number][]) => Promise<unknown>} */
    const fingers = (type, ...places) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: places.map(([x, y], id) => ({ x: BORDER + x, y, id })),
      });

    await visit(page, host);
    await ticks(page, 30);
    // New game, the first slot, and the difficulty that is offered.
    await tap(320, 222);
    await tap(320, 144);
    await reach(page, "intro");
    await skipToField(page, (scene) => (scene === "intro" ? tap(580, 12) : tap(400, 200)));

    // One thumb pushes the stick while the other attacks.
    const [x] = (await state(page)).hero.pos;
    await fingers("touchStart", [100, 250]);
    await fingers("touchMove", [140, 250]);
    await page.waitForFunction((x) => glyphbound.state().hero.pos[0] > x + 10, x);
    await fingers("touchStart", [140, 250], [594, 310]);
    await page.waitForFunction(() => glyphbound.state().hero.attack !== null);
    await fingers("touchMove", [40, 100], [630, 340]);
    await fingers("touchEnd");
    await ticks(page, 15);
    assert.deepEqual(await page.evaluate(() => [visualViewport?.scale, scrollX, scrollY]), [1, 0, 0]);

    // Pause, Tools, Screenshot.
    await tap(621, 35);
    await reach(page, "pause");
    await tap(164, 260);
    assert.match((await downloadOf(page, () => tap(320, 108))).name, /\.png$/);
    await page.getByRole("button", { name: "Saves and files" }).tap();
    await page.getByRole("dialog").waitFor();
  },
  PHONE,
);
