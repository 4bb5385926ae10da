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

/** Places on photo mode's panel, as in src/studio/photo/layout.rs. */
const [NOW, LONG_AGO, LARGER, LEAVE, SHOOT] = /** @type {Place[]} */ ([
  [384, 276],
  [70, 276],
  [188, 332],
  [448, 332],
  [560, 332],
]);

pageTest(
  "a finger finds an earlier moment in photo mode, and downloads it at the size that it picks",
  async (page, host) => {
    await visit(page, host, "?level=yard");
    const phone = await Phone.of(page);
    await phone.drag([100, 250], [160, 250]);
    await ticks(page, 30);
    await phone.tap(CORNER);
    await phone.pick("Tools");
    // No tick passes in photo mode, so these taps do not wait for any.
    const tap = async (/** @type {Place} */ place) => {
      await phone.fingers("touchStart", place);
      await phone.fingers("touchEnd");
    };
    await tap(await phone.placeOf("Photo"));
    await page.evaluate(async () => {
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    });
    const { hash } = await state(page);
    const present = await downloadOf(page, () => tap(SHOOT));
    await phone.fingers("touchStart", NOW);
    await phone.fingers("touchMove", LONG_AGO);
    await phone.fingers("touchEnd");
    assert.ok(!(await downloadOf(page, () => tap(SHOOT))).bytes.equals(present.bytes));
    await tap(LARGER);
    const { bytes } = await downloadOf(page, () => tap(SHOOT));
    assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [1280, 720]);
    assert.equal((await state(page)).hash, hash);
    await tap(LEAVE);
    await ticks(page, 5);
    assert.equal(await frontScreen(page), "Tools");
  },
  PHONE,
);
