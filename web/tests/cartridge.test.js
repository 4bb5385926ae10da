// Cartridges, dropped on the page or picked in its dialog, and made by its painter.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import {
  difference,
  downloadOf,
  drop,
  loaded,
  pageTest,
  press,
  reach,
  skipToField,
  state,
  ticks,
  visit,
} from "./browser.js";
import { hurryClock, stopClock } from "./clock.js";
import { desktop, scratch } from "./desktop.js";

const cartridge = scratch("starter.png");
await desktop("new", scratch("starter"));
await desktop("pack", scratch("starter"), cartridge);

pageTest(
  "the bot finishes the example quest from its dropped cartridge",
  async (page, host) => {
    await desktop(
      "pack",
      fileURLToPath(new URL("../../examples/pumpkin-night", import.meta.url)),
      scratch("quest.png"),
    );
    await visit(page, host, "?level=yard&bot");
    await drop(page, scratch("quest.png"));
    await page.waitForFunction(() => glyphbound.state().area !== "yard");
    await hurryClock(page);
    await page.waitForFunction(() => glyphbound.state().progress?.finished, undefined, { polling: 200 });
  },
  { viewport: { width: 64, height: 36 } },
);

pageTest("a cartridge that is picked in the dialog has saves of its own, which are stored", async (page, host) => {
  await visit(page, host, "?level=yard");
  await press(page, "F1");
  const opener = page.getByRole("button", { name: "Open a cartridge" });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(cartridge);
  await reach(page, "title");
  await ticks(page, 10);
  await press(page, "Enter", "Enter");
  await skipToField(page);
  assert.equal((await state(page)).area, "camp");
  await press(page, "F1");
  const saves = (await page.evaluate(() => Object.keys(localStorage))).filter((key) => key.endsWith("slot1.json"));
  assert.match(saves.join(" "), /^glyphbound:games\/game-\w+\/slot1\.json$/);
});

pageTest("what is painted outlives a reload, and leaves as a cartridge that the desktop plays", async (page, host) => {
  await visit(page, host, "?level=yard");
  await ticks(page, 5);
  // The game's ticks stand still in the painter.
  const frames = () =>
    page.evaluate(async () => {
      for (let left = 6; left > 0; left--) await new Promise(requestAnimationFrame);
    });
  const type = async (/** @type {string[]} */ ...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(frames);
  };
  const painted = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("painted/")));
  await type("F4", "Space", "Space", "KeyS");
  const kept = await painted();
  assert.equal(kept.length, 1);

  await page.reload();
  await loaded(page);
  await ticks(page, 5);
  assert.deepEqual(await painted(), kept);
  await type("F4", "Space");
  const { name, path, bytes } = await downloadOf(page, () => type("KeyK"));
  assert.ok(name.endsWith(".png") && bytes.includes(kept[0][0].replace("glyphbound:painted/", "")));
  await desktop("check", path);
});

pageTest("a run that begins just after a save in the painter shows what was painted", async (page, host) => {
  const play = (/** @type {number} */ frames) =>
    page.evaluate((frames) => Array.from({ length: frames }, () => advance(1)).length, frames);
  const shootReplay = async () => {
    await drop(page, scratch("rest.txt"));
    await page.waitForFunction(() => glyphbound.state().area === "yard" && glyphbound.state().tick === 0);
    await play(30);
    await page.keyboard.press("F12");
    return (await downloadOf(page, () => play(1))).bytes;
  };
  await writeFile(scratch("rest.txt"), "start level yard\nseed 1\n600\n");
  await stopClock(page);
  await visit(page, host);
  const unpainted = await shootReplay();
  for (const key of ["F4", "Space", "Space", "KeyS"]) await page.keyboard.press(key).then(() => play(1));
  const painted = await shootReplay();
  assert.ok(difference(painted, unpainted) > 0);
  await visit(page, host);
  assert.equal(difference(painted, await shootReplay()), 0);
});
