// Refusals, cancelling, and the size of the download.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "./browser.js";
import { pageTest } from "./fixture.js";

pageTest("a bad position shows the library's message as plain text", async (tab) => {
  await tab.open(`#position=${encodeURIComponent("<b>bold</b> 3")}`);
  assert.match(await tab.text(".notice samp"), /^'<b>bold<\/b>' is not a game/);
  assert.deepEqual(await tab.texts("b"), []);
  await tab.solve("chomp 5,3");
  assert.match(await tab.text(".notice samp"), /5x3.*5\/3/);
  await tab.solve("graph:moves.txt top");
  assert.match(await tab.text(".notice"), /reads no files/);
});

pageTest("a link to another game's position, or with a NUL, is refused", async (tab) => {
  await tab.open("#view=chomp&position=nim+3+4");
  assert.match(await tab.text(".notice samp"), /needs one Chomp position/);
  await tab.click("New game");
  assert.equal(tab.position(), "chomp 4x7");
  await tab.open("#view=nim&position=nim+3%00+4");
  assert.match(await tab.text(".notice"), /cannot be read/);
});

pageTest("a bar too large to solve or to draw is refused", async (tab) => {
  await tab.open("#view=chomp&position=chomp+25x26");
  assert.match(await tab.text(".notice"), /^Sorry.*limit is 1 GiB.*first player wins/s);
  await tab.view.getByLabel("Columns").fill("4294967298");
  await tab.press("Enter");
  assert.match(await tab.text(".notice"), /^Sorry.*31 rows of 31/s);
});

pageTest("a long solve shows progress, and can be cancelled and tried again", async (tab) => {
  await tab.open("#view=chomp");
  const [worker] = tab.page.workers();
  const ended = new Promise((end) => worker.on("close", end));
  await tab.page.evaluate(() => (location.hash = "#view=chomp&position=chomp+19x20"));
  await tab.view.locator("progress[value]").waitFor();
  await tab.click("Cancel");
  assert.match(await tab.text(".notice"), /^Cancelled/);
  await tab.button("Try again").click();
  await tab.view.locator("progress[value]").waitFor();
  await tab.click("Bite row 2, column 1");
  assert.equal(await tab.text(".headline"), "The solver wins");
  await ended;
});

test("the download is under 500 KB, even uncompressed", () => {
  const site = fromRoot("build-web/site");
  const bytes = readdirSync(site).reduce((sum, name) => sum + statSync(`${site}/${name}`).size, 0);
  assert.ok(bytes < 500_000, `${bytes} bytes`);
});
