// Storage, and files that go in and out of it.

import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import {
  downloadOf,
  loaded,
  notice,
  pageTest,
  press,
  profileTest,
  reach,
  skipToField,
  state,
  ticks,
  visit,
  walk,
} from "./browser.js";
import { scratch, simulate } from "./desktop.js";

/** @import { Page } from "playwright-core" */

/**
 * @param {Page} page
 * @returns {Promise<Record<string, string>>}
 */
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** @param {Page} page */
const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Reflect.deleteProperty(document, "hidden");
  });

/**
 * @param {Page} page
 * @param {string} row
 * @param {string} name
 */
const buttonOf = (page, row, name) => page.getByRole("row", { name: row }).getByRole("button", { name });

/**
 * Gives what the dialog says of it.
 * @param {Page} page
 * @param {string} row
 * @param {string} name
 * @param {Buffer} buffer
 */
async function importFile(page, row, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), buttonOf(page, row, "Import").click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
  return page.locator("#files-outcome", { hasText: name }).innerText();
}

pageTest("a save and the settings are written under our prefix, and outlive a reload", async (page, host) => {
  await visit(page, host, "?slot=2&difficulty=hard");
  await skipToField(page);
  await hide(page);
  const before = (await stored(page))["glyphbound:slot2.json"];
  await walk(page, "ArrowRight");
  await hide(page);
  assert.notEqual((await stored(page))["glyphbound:slot2.json"], before, "hiding the tab saves");
  await press(page, "F2");
  assert.deepEqual(
    Object.keys(await stored(page)).filter((key) => !key.startsWith("glyphbound:")),
    [],
  );

  await visit(page, host);
  assert.equal(await page.locator("#notices").innerText(), "", "the last page has let go of the profile");
  await press(page, "F2");
  assert.match((await stored(page))["glyphbound:settings.toml"], /crt = false/, "the CRT was on until now");
  await press(page, "Enter", "Enter");
  await skipToField(page);
  const { area, difficulty } = await state(page);
  assert.deepEqual([area, difficulty], ["forest", "hard"]);
});

/** Chromium's setting that lets no site keep data. */
const NO_SITE_DATA = { preferences: { profile: { default_content_setting_values: { cookies: 2 } } } };

profileTest(
  "blocked storage is shown, play goes on, and the save can be exported",
  NO_SITE_DATA,
  async (page, host) => {
    await visit(page, host, "?slot=1");
    await notice(page, "blocks storage");
    await skipToField(page);
    assert.ok((await walk(page, "ArrowRight")) > 10);
    await page.keyboard.press("F1");
    const { bytes } = await downloadOf(page, () => buttonOf(page, "Slot 1", "Export").click());
    assert.ok(JSON.parse(bytes.toString()).checksum);
  },
);

pageTest("full storage is shown and harms nothing, and saving catches up once there is room", async (page, host) => {
  await visit(page, host);
  await page.evaluate(() => {
    for (let [size, count] = [1 << 22, 0]; size >= 1; ) {
      try {
        localStorage.setItem(`other-game-${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await visit(page, host, "?slot=1");
  await skipToField(page);
  await hide(page);
  await notice(page, "storage is full");
  assert.ok((await walk(page, "ArrowRight")) > 10);
  await page.evaluate(() => localStorage.removeItem("other-game-0"));
  await hide(page);
  assert.equal(await page.locator("#notices").innerText(), "");
  assert.ok(await page.evaluate(() => localStorage.getItem("glyphbound:slot1.json")));
});

for (const hasLocks of [true, false]) {
  pageTest(`a second tab cannot overwrite the first, with${hasLocks ? "" : "out"} locks`, async (first, host) => {
    if (!hasLocks) await first.context().addInitScript(() => void Reflect.deleteProperty(Navigator.prototype, "locks"));
    await visit(first, host, "?slot=1&difficulty=hard");
    const second = await first.context().newPage();
    await visit(second, host);
    await skipToField(first);
    await hide(first);
    await press(second, "F2");
    await hide(second);
    // The first tab's save must be the same whatever the second now does in that slot.
    await press(first, "F2", "F2");
    await press(second, "F2", "F2");
    await notice(hasLocks ? second : first, "open in another tab");
    const [keeper, guest] = hasLocks ? [first, second] : [second, first];
    await keeper.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
    const before = await stored(guest);
    await press(guest, "F2", "Enter", "Enter", "Enter");
    await hide(guest);
    assert.ok(before["glyphbound:slot1.json"]);
    assert.deepEqual(await stored(guest), before);
  });
}

pageTest("saves pass between the desktop and the page, and importing destroys nothing", async (page, host) => {
  const profile = scratch("profile");
  await simulate("--profile", profile, "--slot", "1", "--difficulty", "story", "--bot", "--ticks", "4000");
  const desktops = await readFile(`${profile}/slot1.json`);
  await visit(page, host, "?slot=3&difficulty=hard");
  await skipToField(page);
  await page.keyboard.press("F1");
  await reach(page, "pause");

  const edited = Buffer.from(desktops.toString().replace('"story"', '"hard"'));
  assert.match(await importFile(page, "Slot 3", "<b>edited.json", edited), /^<b>edited\.json: this save is damaged/);
  assert.match(await importFile(page, "Settings", "save.toml", desktops), /^save\.toml:1: /);
  assert.equal((await state(page)).difficulty, "hard", "a file that is refused leaves play alone");

  const said = await importFile(page, "Slot 3", "slot1 (2).json", desktops);
  assert.equal(said, "slot1 (2).json is now in Slot 3. What was there is kept as slot3.replaced-1.json.");
  const exported = await downloadOf(page, () => buttonOf(page, "Slot 3", "Export").click());
  assert.deepEqual([exported.name, exported.bytes], ["slot3.json", desktops]);

  const kept = await downloadOf(page, () => buttonOf(page, "slot3.replaced-1.json", "Export").click());
  await mkdir(scratch("other"));
  await writeFile(scratch("other/slot1.json"), kept.bytes);
  assert.equal((await simulate("--profile", scratch("other"), "--slot", "1"))[0].difficulty, "hard");

  await page.getByRole("button", { name: "Back" }).click();
  await ticks(page, 10);
  // The title may have dozed off behind the dialog, and the press that wakes it picks nothing.
  await press(page, "ArrowLeft", "Enter", "Enter");
  await skipToField(page);
  assert.equal((await state(page)).difficulty, "story");
});

pageTest("Quit leaves a way back to the title", async (page, host) => {
  await visit(page, host);
  await press(page, "ArrowUp");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Play again" }).click();
  await loaded(page);
  await reach(page, "title");
});
