// A phone held sideways.

import assert from "node:assert/strict";
import { downloadOf, pageTest, reach, skipToField, state, ticks, visit } from "./browser.js";
import { frontScreen, PHONE, Phone } from "./phone.js";

/** The middles of the buttons, as in src/touch/layout.rs. */
const [ATTACK, WHEEL, CORNER] = /** @type {Place[]} */ ([
  [594, 310],
  [610, 182],
  [621, 35],
]);

pageTest(
  "a new game is begun and played by touch, which never zooms or scrolls the page",
  async (page, host) => {
    await visit(page, host);
    const phone = await Phone.of(page);
    await phone.pick("NewGame", "Slot");
    await reach(page, "intro");
    await skipToField(page, (scene) => phone.tap(scene === "intro" ? [580, 12] : [400, 200]));

    // One thumb pushes the stick while the other attacks.
    const [x] = (await state(page)).hero.pos;
    await phone.fingers("touchStart", [100, 250]);
    await phone.fingers("touchMove", [140, 250]);
    await page.waitForFunction((x) => glyphbound.state().hero.pos[0] > x + 10, x);
    await phone.fingers("touchStart", [140, 250], ATTACK);
    await page.waitForFunction(() => glyphbound.state().hero.attack !== null);
    await phone.fingers("touchMove", [40, 100], [630, 340]);
    await phone.fingers("touchEnd");
    await ticks(page, 15);
    assert.deepEqual(await page.evaluate(() => [visualViewport?.scale, scrollX, scrollY]), [1, 0, 0]);
  },
  PHONE,
);

pageTest(
  "a finger works the wheel, and every screen of the pause menu",
  async (page, host) => {
    await visit(page, host, "?level=yard&give=flame,frost");
    const phone = await Phone.of(page);
    await phone.drag(WHEEL, [507, 220]);
    await page.waitForFunction(() => glyphbound.state().hero.form === "onimaru");
    await page.waitForFunction(() => glyphbound.state().hero.spell === "frost");

    await phone.tap(CORNER);
    for (const screen of ["SpellOrder", "Tree", "Map", "Leave"]) {
      await phone.pick(screen);
      assert.equal(await frontScreen(page), screen);
      await phone.tap(CORNER);
    }
    await phone.pick("Options", "timer");
    assert.match(await page.evaluate(() => localStorage["glyphbound:settings.toml"]), /timer = true/);
    await phone.pick("Controls");
    assert.equal(await frontScreen(page), "Controls");
    await phone.pick("Back", "Back", "Tools");
    assert.match((await downloadOf(page, () => phone.pick("Screenshot"))).name, /\.png$/);
    await phone.pick("FullScreen");
    await page.waitForFunction(() => document.querySelector(":fullscreen") !== null);
    await phone.tap(CORNER);

    // The page's own button and dialog must work in full screen too.
    await page.getByRole("button", { name: "Saves and files" }).tap();
    await page.getByRole("dialog").getByRole("button", { name: "Back" }).tap();
    await phone.pick("Leave", "ToTitle");
    await reach(page, "title");
    await phone.pick("Trial", "Lesson", "Begin");
    await reach(page, "duel");
    await phone.tap(CORNER);
    assert.equal(await frontScreen(page), "TrialPause");
  },
  PHONE,
);
