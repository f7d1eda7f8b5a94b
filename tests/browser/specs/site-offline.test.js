// The static site: what it fetches when, play without a network, and updates.

import assert from "node:assert/strict";
import test from "node:test";
import { BUDGET_BYTES, bytesBeforeTheFirstMove } from "../support/first-move.js";
import { FileHost } from "../support/host.js";
import { Player, QUICK_WIN } from "../support/player.js";
import { PHONE, useStage } from "../support/stage.js";

const stage = useStage();

const isPack = (path) => path.endsWith(".bin");
const buildOf = ({ page }) => page.evaluate(() => document.scripts[0].src.split("/").at(-3));
/** The page looks for a new build whenever it comes back into sight. */
const comeBack = ({ page }) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function installed(t) {
  const host = await FileHost.for(t);
  const player = await stage.player(t, { ...PHONE, address: host.address() });
  await player.isInstalled();
  return [player, host];
}

/** Closes the app, and opens it again with no host and no network. */
async function reopenOffline(player, host, address = host.address()) {
  host.stop();
  await player.page.context().setOffline(true);
  await player.page.close();
  return player.openTab(address);
}

test("the privacy policy is a plain page, in each language", async (t) => {
  const host = await FileHost.for(t);
  const page = await stage.page(t, PHONE);
  await page.goto(`${host.address()}privacy.html#vi`);
  assert.deepEqual(await page.locator("article h2").allTextContents(), [
    "Privacy policy",
    "Pravila o privatnosti",
    "Chính sách quyền riêng tư",
  ]);
  assert.match(await page.locator(":target").textContent(), /30 ngày/);
  await new Player(page).audit();
});

test("the first move and its reply need no data pack, and at most 700 kB", async (t) => {
  const host = await FileHost.for(t);
  const open = () => stage.player(t, { ...PHONE, address: host.address() });
  const bytes = await bytesBeforeTheFirstMove(host, open);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= BUDGET_BYTES);
});

test("puzzles and level 12 wait for their data, also through failed downloads", async (t) => {
  const host = await FileHost.for(t);
  let missing = /\.bin$/;
  host.answer = (path, content) => (missing?.test(path) ? undefined : content);
  const player = await stage.player(t, { ...PHONE, address: host.address() });
  const networkIsBack = () => player.page.evaluate(() => dispatchEvent(new Event("online")));
  await player.press("puzzles");
  await player.sees("puzzles-loading");
  await player.audit();
  missing = /network\.bin$/;
  await networkIsBack();
  await player.sees("puzzles");
  await player.back();

  await player.challenge(12);
  await player.play("a2a3");
  await networkIsBack();
  await player.page
    .locator(".toast", { hasText: /trying again/ })
    .first()
    .waitFor();
  assert.match(await player.position(), / r$/);
  missing = null;
  await networkIsBack();
  await player.seesOwnTurn();
  await player.isInstalled();
});

test("installed, it starts and does everything with no network", async (t) => {
  const [online, host] = await installed(t);
  const devtools = await online.page.context().newCDPSession(online.page);
  const { errors, url, data } = await devtools.send("Page.getAppManifest");
  const { start_url, display, icons } = JSON.parse(data);
  assert.deepEqual([errors, display], [[], "standalone"]);
  assert.deepEqual(
    host.requests.filter((path) => !host.files.has(path)),
    [],
  );
  assert.equal(host.requests.filter(isPack).length, 7, "each pack is downloaded once");

  const player = await reopenOffline(online, host, new URL(start_url, url).href);
  const { page } = player;
  await player.sees("home");

  await t.test("its icons are there", async () => {
    for (const { src } of icons) {
      const size = async (src) => (await (await fetch(src)).blob()).size;
      assert.ok((await page.evaluate(size, new URL(src, url).href)) > 0);
    }
  });

  await t.test("all 12 levels reply", async () => {
    for (let level = 1; level <= 12; level++) {
      await player.challenge(level);
      await player.seesText(`Level ${level}`);
      await player.play("a2a3");
      await player.seesOwnTurn();
      await player.back();
    }
  });

  await t.test("a move is heard", async () => {
    await page.evaluate(() => {
      AudioBufferSourceNode.prototype.start = function () {
        window.heard = this.buffer.duration;
      };
    });
    await player.startMatch();
    await player.play("a2a3");
    await page.waitForFunction(() => window.heard > 0.1);
    await player.back();
  });

  await t.test("a lesson", async () => {
    await player.press("learn", "lesson-winning");
    await player.play("c5b5");
    await player.press("next");
    await player.goHome();
    await player.press("learn");
    await player
      .action("lesson-winning")
      .and(page.getByRole("button", { name: /done/i }))
      .waitFor();
    await player.goHome();
  });

  await t.test("a puzzle", async () => {
    await player.press("puzzles", "puzzle-easy");
    await player.solve();
    await player.goHome();
  });

  await t.test("a hint and a review", async () => {
    await player.challenge(1);
    const before = await player.status();
    await player.press("hint");
    await page.locator(".status", { hasText: /[a-e][1-5]/ }).waitFor();
    assert.notEqual(await player.status(), before);
    await player.back();
    await player.startMatch();
    await player.play(QUICK_WIN);
    await player.press("review");
    await page.locator("[data-scrub]").waitFor();
    await player.seesText("Blue had a forced win from the start");
  });
});

test("level 12 plays the moves that it plays natively", async (t) => {
  const host = await FileHost.for(t);
  const games = [];
  for (const address of [host.address(), stage.address]) {
    const player = await stage.player(t, { ...PHONE, address });
    const positions = [];
    for (const rules of ["standard", "traditional"]) {
      await player.challenge(12, rules);
      for (let turn = 0; turn < 3; turn++) {
        await player.makeAnyMove();
        await player.seesOwnTurn();
        positions.push(await player.position());
      }
      await player.back();
    }
    games.push(positions);
  }
  assert.deepEqual(games[0], games[1]);
});

test("an update waits for the game to be left, and needs no network by then", async (t) => {
  const [player, host] = await installed(t);
  const { page } = player;
  const old = host.build;
  await player.challenge(12);
  host.publish("newer");
  host.requests = [];
  await comeBack(player);
  await page.evaluate(async () => {
    window.registration = await navigator.serviceWorker.ready;
  });
  await page.waitForFunction(() => window.registration.waiting);
  assert.deepEqual(host.requests.filter(isPack), [], "what has not changed is not downloaded");
  host.stop();

  await player.play("a2a3");
  await player.seesOwnTurn();
  const position = await player.position();
  await page.reload();
  await player.seesPosition(position);
  assert.equal(await buildOf(player), old);

  await Promise.all([page.waitForEvent("load"), player.back()]);
  assert.equal(await buildOf(player), "newer");
  await player.press("continue");
  await player.seesPosition(position);
  await player.makeAnyMove();
  await player.seesOwnTurn();
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test("an update waits while a game could not be saved", async (t) => {
  const [player, host] = await installed(t);
  const { page } = player;
  const old = host.build;
  await player.startMatch();
  await page.evaluate(async () => {
    window.registration = await navigator.serviceWorker.ready;
    window.commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
    ServiceWorker.prototype.postMessage = new Proxy(ServiceWorker.prototype.postMessage, {
      apply(...call) {
        window.isUpdating = true;
        Reflect.apply(...call);
      },
    });
  });
  host.publish("newer");
  await comeBack(player);
  await page.waitForFunction(() => window.registration.waiting);
  await player.play("a2a3");
  const position = await player.position();
  await player.press("close-sheet");
  await page.locator("#sheet").waitFor({ state: "hidden" });
  await player.back();
  await player.press("continue");
  await player.seesPosition(position);
  assert.deepEqual(
    [await buildOf(player), await page.evaluate(() => window.isUpdating)],
    [old, undefined],
  );

  await page.evaluate(() => {
    IDBTransaction.prototype.commit = window.commit;
  });
  await Promise.all([page.waitForEvent("load"), player.back()]);
  await player.press("continue");
  await player.seesPosition(position);
  assert.equal(await buildOf(player), "newer");
});

test("an update with a wrong file is not taken, until the host has it whole", async (t) => {
  const [first, host] = await installed(t);
  const old = host.build;
  host.publish("newer");
  host.answer = (path, content) => (path.endsWith("board.js") ? content.subarray(0, 99) : content);
  await first.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    registration.onupdatefound = () => {
      window.attempt ??= registration.installing;
    };
  });
  await comeBack(first);
  await first.page.waitForFunction(() => window.attempt?.state === "redundant");

  const player = await reopenOffline(first, host);
  await player.startMatch();
  await player.play("a2a3");
  assert.equal(await buildOf(player), old);
  await player.back();

  host.answer = (_path, content) => content;
  await host.start();
  await player.page.context().setOffline(false);
  await Promise.all([player.page.waitForEvent("load"), comeBack(player)]);
  assert.equal(await buildOf(player), "newer");
  await player.action("continue").waitFor();
});
