// Sharing a position as a PNG and a game as a GIF, wherever the core runs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { FileHost } from "../support/host.js";
import { QUICK_WIN } from "../support/player.js";
import { PHONE, useStage } from "../support/stage.js";

const stage = useStage();

const isForPictures = (path) => /-pictures[.-]/.test(path);

async function openMenu(player) {
  await player.press("my-games", "paste");
  await player.page.locator("textarea").fill(`[Blue "Nguyễn Việt"] ${QUICK_WIN}`);
  await player.press("add-game");
  await player.sees("review");
  await player.press("menu");
}

/** The name of the file that `action` downloads, and its size as the browser decodes it. */
async function download(player, action) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press(action)]);
  const size = await player.page.evaluate(
    async (bytes) => {
      const { width, height } = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      return `${width}×${height}`;
    },
    [...readFileSync(await file.path())],
  );
  return `${file.suggestedFilename()} ${size}`;
}

async function downloadsBoth(player) {
  assert.equal(await download(player, "share-position"), "co-ganh.png 1080×1485");
  assert.equal(await download(player, "share-game"), "co-ganh.gif 480×660");
}

test("a core on the server draws both, and without a share sheet they are saved", async (t) => {
  const player = await stage.player(t, PHONE);
  await openMenu(player);
  await player.press("picture");
  await downloadsBoth(player);
  await player.audit();
});

test("the site fetches the drawing code once, when it is first used", async (t) => {
  const host = await FileHost.for(t);
  // Plain HTTP has no service worker, which would store it for later.
  const player = await stage.player(t, { ...PHONE, address: host.address("games.test") });
  await openMenu(player);
  assert.deepEqual(host.requests.filter(isForPictures), []);
  await player.press("picture");
  await downloadsBoth(player);
  await player.back();
  await player.press("menu", "picture");
  await downloadsBoth(player);
  assert.equal(host.requests.filter(isForPictures).length, 2, "a module and its script");
});

test("a failed download of it is tried again", async (t) => {
  const host = await FileHost.for(t);
  host.answer = (path, content) => (isForPictures(path) ? undefined : content);
  const player = await stage.player(t, { ...PHONE, address: host.address("games.test") });
  await openMenu(player);
  await player.press("picture");
  await player.page.locator(".toast").first().waitFor();
  host.answer = (_path, content) => content;
  await downloadsBoth(player);
});

test("an installed site draws its first picture offline", async (t) => {
  const host = await FileHost.for(t);
  const online = await stage.player(t, { ...PHONE, address: host.address() });
  await online.isInstalled();
  host.stop();
  await online.page.context().setOffline(true);
  await online.page.close();
  const player = await online.openTab(host.address());
  await openMenu(player);
  await player.press("picture");
  await downloadsBoth(player);
});

test("a share sheet gets each file once, inside the tap", async (t) => {
  const playShareSheet = () => {
    window.calls = [];
    navigator.canShare = ({ files }) => files.length === 1;
    navigator.share = async ({ files: [{ name, type }] }) =>
      window.calls.push(`${name} as ${type} in ${window.event?.type}`);
  };
  const player = await stage.player(t, {
    ...PHONE,
    address: (await FileHost.for(t)).address(),
    prepare: (page) => page.addInitScript(playShareSheet),
  });
  await openMenu(player);
  await player.press("picture", "share-position", "share-game");
  await player.back();
  await player.sees("review");
  assert.deepEqual(await player.page.evaluate(() => window.calls), [
    "co-ganh.png as image/png in click",
    "co-ganh.gif as image/gif in click",
  ]);
});
