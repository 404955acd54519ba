// Times the page's solver beside the command, as a Markdown table: node web/bench.js [TEXT]
// With TEXT, it runs only the jobs whose names contain that.
import { execFileSync } from "node:child_process";
import { fromRoot, idle, launch } from "./tests/browser.js";

const RUNS = 3;

/** The verb, its text, and what the command needs besides to do the same work. */
const JOBS = [
  ["solve", "chomp 8x10"],
  ["solve", "chomp 13x14"],
  ["solve", "chomp 16x17"],
  ["solve", "chomp 3x3000"],
  ["solve", "nim 3 4 5"],
  ["solve", "cram 4x7"],
  ["solve", "chomp 3x4x4"],
  ["value", "chomp 8x10"],
  ["value", "chomp 13x14"],
  ["value", "wythoff 1000 2000"],
  ["value", "grundy 200000"],
  ["value", "subtract:squares 1000000"],
  ["sequence", "kayles", "199"],
  ["period", "0.16"],
];

/** Runs in the page. Each run has a new worker, with no tables, which has already started. */
async function timeInPage(request) {
  const { fetchModule } = await import("./library.js");
  const { Solver } = await import("./solver.js");
  const solver = new Solver(await fetchModule());
  const watcher = { signal: new AbortController().signal, onProgress() {} };
  await solver.ask({ query: "games", text: "", misere: false }, watcher);
  const start = performance.now();
  await solver.ask(request, watcher);
  return performance.now() - start;
}

function timeCommand(job) {
  const start = performance.now();
  execFileSync(fromRoot("build/sprague"), ["--threads", "1", ...job], { stdio: "ignore" });
  return performance.now() - start;
}

execFileSync(fromRoot("sprague"), ["--version"], { stdio: "inherit" });
const { browser, origin, stop } = await launch();
try {
  const page = await browser.newPage();
  console.log("| job | page, s | command, s | ratio |\n| --- | --- | --- | --- |");
  for (const job of JOBS.filter((words) => words.join(" ").includes(process.argv[2] ?? ""))) {
    let [inPage, native] = [Infinity, Infinity];
    for (let run = 0; run < RUNS; run++) {
      await page.goto(origin);
      await idle(page);
      const request = { query: job[0], text: job[1], misere: false };
      inPage = Math.min(inPage, await page.evaluate(timeInPage, request));
      native = Math.min(native, timeCommand(job));
    }
    const seconds = [inPage, native].map((ms) => (ms / 1000).toPrecision(2)).join(" | ");
    console.log(`| ${job.join(" ")} | ${seconds} | ${(inPage / native).toFixed(1)} |`);
  }
} finally {
  await stop();
}
