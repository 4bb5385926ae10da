// The page in another language.

import assert from "node:assert/strict";
import { pageTest, press, ticks, visit } from "./browser.js";

pageTest("the query's language is that of the page's own words too", async (page, host) => {
  await visit(page, host, "?language=es");
  await ticks(page, 10);
  await press(page, "F1");
  assert.equal(await page.locator("#files-title").textContent(), "Partidas y archivos");
  assert.equal(await page.locator("#files-list th").first().textContent(), "Ranura 1");
  assert.equal(await page.locator("html").getAttribute("lang"), "es");
});
