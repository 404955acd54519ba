// Chomp and Nim against the solver.
import assert from "node:assert/strict";
import { pageTest } from "./fixture.js";

/** Plays the last cell that matches, for as long as the game lasts. Gives the result. */
async function playOut(tab, selector) {
  while ((await tab.text(".headline")) === "Your move")
    await tab.click((await tab.labels(selector)).at(-1));
  return tab.text(".headline");
}

pageTest("the marked bites win a whole game of Chomp", async (tab) => {
  await tab.open("#view=chomp&position=chomp+3x5");
  await tab.check("Wins");
  assert.deepEqual(await tab.labels(".wins"), ["Bite row 3, column 4, winning move"]);
  assert.equal(await playOut(tab, ".wins"), "You win!");
  assert.equal(tab.position(), "chomp 1x1");
});

pageTest("the solver wins a whole game of Chomp that it starts", async (tab) => {
  await tab.open("#view=chomp&position=chomp+3x5");
  await tab.check("Solver");
  assert.equal(await tab.text(".detail"), "The solver bit row 3, column 4.");
  assert.equal(await playOut(tab, ".cell:enabled"), "The solver wins");
});

pageTest("in misère Chomp, the last safe square loses", async (tab) => {
  await tab.open("#view=chomp&position=chomp+1x2");
  await tab.check("Misère");
  assert.equal(await playOut(tab, ".cell:enabled"), "The solver wins");
  assert.equal(await tab.text(".detail"), "You bit row 1, column 2.");
});

pageTest("hovering previews a bite, and undo takes back a round", async (tab) => {
  await tab.open("");
  await tab.view.getByLabel("Rows").fill("3");
  await tab.press("Enter");
  await tab.button("Bite row 2, column 7").hover();
  assert.deepEqual(await tab.labels(".doomed"), ["Bite row 2, column 7", "Bite row 3, column 7"]);
  await tab.click("Bite row 2, column 1");
  assert.equal(tab.position(), "chomp 1x1");
  await tab.click("Undo");
  assert.equal(tab.position(), "chomp 3x7");
  assert.equal(await tab.button("Undo").isDisabled(), true);
});

pageTest("each square shows the value that its bite leaves", async (tab) => {
  await tab.open("#view=chomp&position=chomp+2x3");
  await tab.check("Values");
  assert.deepEqual(await tab.texts(".cell"), ["", "1", "2", "2", "3", "0"]);
  await tab.check("Misère");
  assert.deepEqual(await tab.texts(".cell"), ["", "0", "2", "2", "3", "1"]);
});

pageTest("the marked moves win a whole game of Nim, normal and misère", async (tab) => {
  await tab.open("#view=nim&position=nim+3+4+5&show=moves");
  assert.deepEqual(await tab.labels(".wins"), ["Take 2 from heap 1, winning move"]);
  assert.equal(await playOut(tab, ".wins"), "You win!");
  assert.match(await tab.text(".detail"), /^You took/);
  await tab.check("Misère");
  assert.equal(await playOut(tab, ".wins"), "You win!");
  assert.match(await tab.text(".detail"), /^The solver took/);
});

pageTest("Nim's xor follows the pointer", async (tab) => {
  await tab.open("#view=nim&position=nim+3+4+5");
  assert.deepEqual(await tab.texts(".bits"), ["0011", "0100", "0101", "0010"]);
  await tab.button("Take 2 from heap 1").hover();
  assert.deepEqual(await tab.texts(".bits"), ["0001", "0100", "0101", "0000"]);
});

pageTest("a link shares the position and the switches", async (tab) => {
  await tab.open("#view=chomp&position=chomp+4x6&show=values&misere=on");
  await tab.click((await tab.labels(".wins"))[0]);
  const [link, board] = [new URL(tab.page.url()).hash, await tab.labels(".cell:enabled")];
  await tab.open(link);
  assert.ok(board.length < 24);
  assert.deepEqual(await tab.labels(".cell:enabled"), board);
});

pageTest("the keyboard alone plays", async (tab) => {
  await tab.open("#view=chomp&position=chomp+3x3");
  await tab.press("Tab", "Tab", "Tab", "Tab", "ArrowUp", "ArrowRight", "Enter");
  assert.equal(tab.position(), "chomp 3/1");
  assert.deepEqual(await tab.labels(".cell:focus"), ["Bite row 2, column 1"]);
  await tab.press("Tab", "Enter");
  assert.equal(tab.position(), "chomp 3x3");
});

pageTest("14x14 fits a phone, and answers a tap", async (tab) => {
  await tab.page.setViewportSize({ width: 360, height: 740 });
  await tab.open("#view=chomp&position=chomp+14x14");
  const overflows = (element) => element.scrollWidth > element.clientWidth;
  assert.equal(await tab.page.locator("html").evaluate(overflows), false);
  assert.equal(await tab.view.locator(".table").evaluate(overflows), false);
  await tab.button("Bite row 14, column 14").tap();
  await tab.view.getByText("The solver bit row 2, column 2.").waitFor();
});
