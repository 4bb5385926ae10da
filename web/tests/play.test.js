// Starting, and playing with each device.

import assert from "node:assert/strict";
import {
  colours,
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

pageTest("a bar fills, the title fills the page, and keys begin a new game", async (page, host) => {
  await page.addInitScript(() => {
    const note = () => sessionStorage.setItem(String(document.querySelector("progress")?.value), "");
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["value"] });
  });
  await visit(page, host);
  assert.ok((await page.evaluate(() => sessionStorage.length)) > 10, "the bar moves in many steps");
  await ticks(page, 60);
  assert.equal((await state(page)).scene, "title");
  assert.deepEqual(await page.locator("#game").boundingBox(), { x: 0, y: 0, width: 640, height: 360 });
  assert.ok((await colours(page)) > 30);
  await press(page, "Enter", "Enter", "Enter");
  await reach(page, "intro");
  await skipToField(page);
  assert.ok((await walk(page, "ArrowRight")) > 10);
});

pageTest("the mouse aims and attacks, and its wheel turns through the spells", async (page, host) => {
  await visit(page, host, "?level=yard&give=flame,frost");
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.waitForFunction(() => glyphbound.state().hero.attack !== null);
  await page.mouse.up();
  await ticks(page, 60);
  await press(page, "KeyE");
  await ticks(page, 60);
  await page.mouse.wheel(0, 120);
  await page.waitForFunction(() => glyphbound.state().hero.spell !== "flame");
});

/** @param {import("playwright-core").Page} page */
function plugInPad(page) {
  return page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    Object.assign(window, { pad });
    Object.assign(navigator, { getGamepads: () => [pad] });
  });
}

pageTest("a pad walks and pauses", async (page, host) => {
  await plugInPad(page);
  await visit(page, host, "?level=yard");
  await ticks(page, 2);
  const [x, y] = (await state(page)).hero.pos;
  await page.evaluate(() => Object.assign(pad, { axes: [0.7, -0.7, 0, 0] }));
  await page.waitForFunction(
    ([x, y]) => glyphbound.state().hero.pos[0] > x + 5 && glyphbound.state().hero.pos[1] < y - 5,
    [x, y],
  );
  await page.evaluate(() => Object.assign(pad.buttons[9], { pressed: true, value: 1 }));
  await reach(page, "pause");
});

pageTest("a pad joins the keyboard by holding Start, and each moves only its own hero", async (page, host) => {
  await plugInPad(page);
  await visit(page, host, "?level=yard");
  await walk(page, "ArrowRight");
  await page.evaluate(() => Object.assign(pad.buttons[9], { pressed: true, value: 1 }));
  await page.waitForFunction(() => glyphbound.state().heroes.length === 2);
  await page.evaluate(() => Object.assign(pad.buttons[9], { pressed: false, value: 0 }));
  await ticks(page, 40);
  const moved = async (/** @type {() => Promise<unknown>} */ action) => {
    const before = (await state(page)).heroes;
    await action();
    return (await state(page)).heroes.map(({ pos }, seat) => Math.abs(pos[0] - before[seat].pos[0]) > 5);
  };
  assert.deepEqual(await moved(() => walk(page, "ArrowRight")), [true, false]);
  const tilt = () => page.evaluate(() => Object.assign(pad, { axes: [-1, 0, 0, 0] })).then(() => ticks(page, 20));
  assert.deepEqual(await moved(tilt), [false, true]);
});

pageTest("Backspace rewinds", async (page, host) => {
  await visit(page, host, "?level=yard&difficulty=story");
  const [x] = (await state(page)).hero.pos;
  assert.ok((await walk(page, "ArrowRight")) > 10);
  await page.keyboard.down("Backspace");
  await page.waitForFunction((x) => glyphbound.state().hero.pos[0] === x, x);
});

pageTest("it plays in another site's iframe, whose page the keys and the wheel never scroll", async (page, host) => {
  await page.goto(`${host.framingAddress}?level=yard`);
  const [game] = page.mainFrame().childFrames();
  await loaded(game);
  await page.mouse.click(320, 200);
  await ticks(game, 40);
  assert.ok((await walk(page, "ArrowRight", game)) > 10);
  for (const key of ["ArrowDown", "Space", "PageDown", "End"]) await page.keyboard.press(key);
  await page.mouse.wheel(0, 500);
  await ticks(game, 30);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

pageTest("F11 fills the screen, and gives it back", async (page, host) => {
  await visit(page, host, "?level=yard");
  await press(page, "F11");
  await page.waitForFunction(() => document.querySelector(":fullscreen") !== null);
  await press(page, "F11");
  await page.waitForFunction(() => document.querySelector(":fullscreen") === null);
});

pageTest("sound starts at the first gesture, and goes on while the page's own thread is stuck", async (page, host) => {
  await page.addInitScript(() => {
    window.AudioWorkletNode = class extends AudioWorkletNode {
      /** @param {ConstructorParameters<typeof AudioWorkletNode>} parts */
      constructor(...parts) {
        super(...parts);
        window.tap = new AnalyserNode(this.context, { fftSize: 32768 });
        this.connect(tap);
        console.log(`sound is ${this.context.state}`);
      }
    };
  });
  // Anything that a test runs in the page counts as a gesture, so this only listens.
  const said = page.waitForEvent("console", (line) => line.text().startsWith("sound is"));
  await page.goto(host.address);
  assert.equal((await said).text(), "sound is suspended");
  await loaded(page);
  await press(page, "ArrowDown");
  await page.waitForFunction(() => tap.context.currentTime > 3);
  const { peak, longestSilence } = await page.evaluate(() => {
    for (const end = Date.now() + 1500; Date.now() < end; );
    const samples = new Float32Array(tap.fftSize);
    tap.getFloatTimeDomainData(samples);
    let [silence, longestSilence] = [0, 0];
    for (const sample of samples) {
      silence = sample === 0 ? silence + 1 : 0;
      longestSilence = Math.max(longestSilence, silence);
    }
    return { peak: Math.max(...samples), longestSilence };
  });
  assert.ok(peak > 0.01, `the loudest sample is ${peak}`);
  assert.ok(longestSilence < 32, `${longestSilence} samples in a row are silent`);
});

pageTest("a link that cannot be followed says why, as text, and opens the title", async (page, host) => {
  await visit(page, host, `?utm_source=x&level=${encodeURIComponent("<img src=x>")}`);
  await notice(page, "<img src=x>");
  assert.equal(await page.locator("#notices img").count(), 0);
  assert.equal((await state(page)).scene, "title");
  await visit(page, host, "?seed=many");
  await notice(page, "invalid value 'many' for '--seed <N>'");
  await visit(page, host, "?slot=1&bot");
  await notice(page, "cannot let a bot play in a save slot");
});

pageTest("a program that cannot be fetched or compiled is said to be so", async (page, host) => {
  host.changed.set("glyphbound_bg.wasm", "<html>Not here</html>");
  await page.goto(host.address);
  await page.getByText(/could not start: .*magic word/).waitFor();
  host.changed.set("threads/forerunner.js", "import './missing.js';");
  await page.reload();
  await page.getByText("could not start: threads/forerunner.js could not be run").waitFor();
});

profileTest("with no WebGL2 it says so", { flags: ["--disable-webgl2"] }, async (page, host) => {
  await page.goto(host.address);
  await page.getByText("needs WebGL2").waitFor();
});

pageTest("a lost context pauses play and is said, and the picture comes back with it", async (page, host) => {
  await visit(page, host, "?level=yard");
  await ticks(page, 30);
  await page.evaluate(() => {
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    Object.assign(window, { loser: gl?.getExtension("WEBGL_lose_context") });
    loser.loseContext();
  });
  await notice(page, "taken the graphics away");
  await reach(page, "pause");
  await page.evaluate(() => loser.restoreContext());
  await page.locator("#notices div").waitFor({ state: "detached" });
  await page.locator("#open-files").evaluate((button) => button.remove());
  await ticks(page, 5);
  assert.ok((await colours(page)) > 20);
  await press(page, "Escape");
  await reach(page, "field");
});
