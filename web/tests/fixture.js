// What the tests share: one tab, since opening another takes longer than most tests do.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { idle, launch } from "./browser.js";

const DESKTOP = { width: 1000, height: 700 };

let running, page, faults;
let visits = 0;
before(async () => {
  running = await launch();
  page = await running.browser.newPage({ reducedMotion: "reduce", hasTouch: true });
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (entry) => entry.type() === "error" && faults.push(entry.text()));
  page.on("request", (sent) => sent.url().startsWith(running.origin) || faults.push(sent.url()));
});
after(() => running.stop());

/** A page as a user meets it. Each action waits for the solver. */
class Tab {
  constructor(page) {
    this.page = page;
    this.view = page.locator("section:visible");
  }

  /** Loads the page afresh: a change of the hash alone would not. */
  async open(hash) {
    await this.page.goto(`${running.origin}?visit=${++visits}${hash}`);
    await idle(this.page);
  }

  button(name) {
    return this.view.getByRole("button", { name, exact: true });
  }

  async click(name) {
    await this.button(name).click();
    await idle(this.page);
  }

  async check(name) {
    await this.view.getByLabel(name).check();
    await idle(this.page);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await idle(this.page);
  }

  async solve(position) {
    await this.view.getByLabel("A position").fill(position);
    await this.press("Enter");
  }

  text(selector) {
    return this.view.locator(selector).innerText();
  }

  texts(selector) {
    return this.view.locator(selector).allTextContents();
  }

  labels(selector) {
    return this.view.locator(selector).evaluateAll((all) => all.map((one) => one.ariaLabel));
  }

  position() {
    return new URLSearchParams(new URL(this.page.url()).hash.slice(1)).get("position");
  }
}

/** Besides its own checks, each test fails on a script error or a request to another site. */
export function pageTest(name, body) {
  test(name, async () => {
    faults = [];
    await page.setViewportSize(DESKTOP);
    await page.mouse.move(0, 0);
    await body(new Tab(page));
    assert.deepEqual(faults, []);
  });
}
