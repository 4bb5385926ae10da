// Cartridges, dropped on the page or picked in its dialog.

import assert from "node:assert/strict";
import { drop, pageTest, press, reach, skipToField, state, ticks, visit } from "./browser.js";
import { desktop, scratch } from "./desktop.js";

const cartridge = scratch("starter.png");
await desktop("new", scratch("starter"));
await desktop("pack", scratch("starter"), cartridge);

pageTest("a cartridge that is dropped while the bot plays is played by the bot", async (page, host) => {
  await visit(page, host, "?level=yard&bot");
  await drop(page, cartridge);
  await page.waitForFunction(() => glyphbound.state()?.area === "camp");
});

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
