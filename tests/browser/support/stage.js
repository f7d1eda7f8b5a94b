// One server and one Chromium for a file of tests, and a fresh browser profile for each player.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { Server } from "./program.js";

/** A name for the test's own server that, unlike localhost, is no secure context over HTTP. */
export const HOST = "games.test";
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Asks each app for repeatable choices and a computer that does not dawdle. */
function hurry(seed) {
  for (const [line, method] of [
    [WebSocket.prototype, "send"],
    [Worker.prototype, "postMessage"],
  ]) {
    const send = line[method];
    line[method] = function (data) {
      const starts = typeof data === "string" && data.startsWith('{"kind":"start"');
      send.call(this, starts ? JSON.stringify({ ...JSON.parse(data), seed, hurried: true }) : data);
    };
  }
}

export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell",
  args: [
    "--disable-gpu",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost`,
  ],
};

export class Stage {
  server = new Server();
  #browser;

  async start() {
    await this.server.start();
    this.#browser = await chromium.launch(LAUNCH);
  }

  async stop() {
    await this.#browser?.close();
    await this.server.remove();
  }

  /** Kills the server, starts it again, and waits until each of the `players` is back. */
  async restartUnder(players) {
    const notices = players.map(({ page }) => page.locator("#notice"));
    await this.server.kill();
    for (const notice of notices) await notice.waitFor();
    await this.server.start();
    for (const notice of notices) await notice.waitFor({ state: "hidden" });
  }

  get address() {
    return `http://${HOST}:${this.server.port}`;
  }

  /** A player at the home screen. */
  async player(test, { address = this.address, prepare, ...options } = {}) {
    const page = await this.page(test, options);
    await prepare?.(page);
    await page.goto(address);
    await page.locator(".screen").waitFor();
    return new Player(page, { isHurried: options.seed !== null });
  }

  /** A blank page. The test fails if it throws or breaks its policy. */
  async page(test, { seed = 1, ...options } = {}) {
    const context = await this.#browser.newContext({ locale: "en", ...options });
    context.setDefaultTimeout(60_000);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => {
      if (/Content Security Policy|Trusted/.test(message.text())) faults.push(message.text());
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (seed !== null) await context.addInitScript(hurry, seed);
    return context.newPage();
  }
}

/** A stage that is up for as long as the calling file's tests run. */
export function useStage() {
  const stage = new Stage();
  before(() => stage.start());
  after(() => stage.stop());
  return stage;
}
