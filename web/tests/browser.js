// Serves the built page, and opens it in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function serve() {
  const server = spawn(fromRoot("web/serve"), ["0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const [origin] = /http:[^)]+/.exec(greeting) ?? assert.fail("web/serve failed");
  return { server, origin };
}

/** Call `stop` at the end. CHROMIUM names a browser that is not on the path. */
export async function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  const { server, origin } = await serve();
  const stop = () => {
    server.kill();
    return browser.close();
  };
  return { browser, origin, stop };
}

/** Waits until the solver has nothing left to do. */
export function idle(page) {
  return page.waitForSelector("body:has(#loading[hidden]):has(.busy[hidden])");
}
