// The box that solves any position.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fromRoot } from "./browser.js";
import { pageTest } from "./fixture.js";

/** One of each method, and numbers that need more than 32 bits, or than a double's 53. */
const POSITIONS = [
  "chomp 8x10",
  "chomp 12/11/11/9/6/6/3/2",
  "chomp 3x200",
  "chomp 3x3x3",
  "chomp 5000000000/1/1",
  "nim 9223372036854775807 4294967297 5",
  "kayles 5000000000000000001 7",
  "0.16 10^15 12345",
  "grundy 5000",
  "lasker 4294967299 3",
  "subtract:squares 100000",
  "wythoff 30 50",
  "cram 4x5",
  "chomp 3x5 + nim 2 7 + kayles 9 + wythoff 3 4 + cram ..o/.../...",
];

function command(...words) {
  return execFileSync(fromRoot("build/sprague"), words, { encoding: "utf8", stdio: "pipe" }).trim();
}

async function compareWithCommand(tab, position, ...options) {
  const { winner, moves, stall } = JSON.parse(
    command("solve", position, "--json", "--max-moves", "100", ...options),
  );
  await tab.solve(position);
  assert.equal((await tab.text(".winner")).toLowerCase(), winner, position);
  assert.equal(await tab.text(".value"), command("value", position, ...options), position);
  const expected = (stall ? [stall] : moves).map((move) => move.after);
  assert.deepEqual(await tab.texts(".moves a"), expected, position);
}

pageTest("the box agrees with the command", async (tab) => {
  await tab.open("#view=solve");
  for (const position of POSITIONS) await compareWithCommand(tab, position);
  await tab.check("Misère");
  for (const position of ["nim 1 1 1", "chomp 5x6", "kayles 7 + chomp 2x3"])
    await compareWithCommand(tab, position, "--misere");
});

pageTest("a move is a link to what it leaves", async (tab) => {
  await tab.open("#position=chomp+3x5+%2B+nim+2+7");
  assert.deepEqual(await tab.texts(".moves code"), ["part 1: 1 4", "part 1: 3 3"]);
  await tab.view.getByRole("link", { name: "chomp 3x3 + nim 2 7" }).click();
  await tab.view.getByText("No move wins").waitFor();
  assert.equal(await tab.text(".winner"), "Second");
});

pageTest("a heap game shows its sequence, and its period only if it is proved", async (tab) => {
  await tab.open("#position=kayles+10");
  assert.equal((await tab.texts(".numbers li")).slice(0, 12).join(""), "012314321426");
  assert.match(await tab.text(".period"), /^Period 12 from heap 71/);
  await tab.solve("subtract:primes");
  assert.match(await tab.text(".period"), /^No period is proved/);
  assert.deepEqual(await tab.texts(".repeats, .winner"), []);
});

pageTest("every example that the page lists is answered", async (tab) => {
  await tab.open("#view=solve");
  const examples = await tab.texts(".games a");
  assert.ok(examples.some((example) => example.startsWith("cram")));
  for (const example of examples) {
    await tab.view.getByLabel("A position").fill(example);
    await tab.page.keyboard.press("Enter");
    assert.match(await tab.text(".winner"), /^(First|Second)$/, example);
  }
});
