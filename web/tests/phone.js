// Fingers on a phone's screen, sent as the browser's own touch events.

import assert from "node:assert/strict";
import { ticks } from "./browser.js";

/** @import { CDPSession, Page } from "playwright-core" */

export const PHONE = { viewport: { width: 780, height: 360 }, hasTouch: true, isMobile: true };
/** The phone is wider than the picture, so a place in the picture is this far right on the page. */
const BORDER = 70;

/**
 * The name of the screen in front.
 * @param {Page} page
 */
export function frontScreen(page) {
  return page.evaluate(() => Object.keys(glyphbound.menu()?.[0] ?? {})[0]);
}

export class Phone {
  #page;
  #devtools;

  /** @param {Page} page */
  static async of(page) {
    await ticks(page, 2);
    return new Phone(page, await page.context().newCDPSession(page));
  }

  /**
   * @param {Page} page
   * @param {CDPSession} devtools
   */
  constructor(page, devtools) {
    this.#page = page;
    this.#devtools = devtools;
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {Place[]} places Where each finger that is down now is.
   */
  async fingers(type, ...places) {
    const touchPoints = places.map(([x, y], id) => ({ x: BORDER + x, y, id }));
    await this.#devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {Place} place */
  async tap([x, y]) {
    await this.#page.touchscreen.tap(BORDER + x, y);
    await ticks(this.#page, 15);
  }

  /**
   * @param {Place} from
   * @param {Place} to
   */
  async drag(from, to) {
    await this.fingers("touchStart", from);
    await ticks(this.#page, 2);
    await this.fingers("touchMove", to);
    await ticks(this.#page, 2);
    await this.fingers("touchEnd");
  }

  /**
   * Taps, in turn, the first item of the screen in front that has each name in it.
   * @param {string[]} names
   */
  async pick(...names) {
    for (const name of names) await this.tap(await this.placeOf(name));
  }

  /**
   * Where the first item of the screen in front that has this name in it is.
   * @param {string} name
   */
  async placeOf(name) {
    const [screen, places] = (await this.#page.evaluate(() => glyphbound.menu())) ?? assert.fail("no menu is open");
    const buttons = Object.values(screen)[0].menu.buttons.filter(({ enabled }) => enabled);
    const items = buttons.map(({ item }) => JSON.stringify(item));
    const place = places[items.findIndex((item) => item.toLowerCase().includes(`"${name.toLowerCase()}"`))];
    return place ?? assert.fail(`there is no ${name} among ${items}`);
  }
}
