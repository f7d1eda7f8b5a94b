// Games by link, in browsers that remember nothing of each other.

import assert from "node:assert/strict";
import test from "node:test";
import { FileHost } from "../support/host.js";
import { PHONE, useStage } from "../support/stage.js";

const stage = useStage();

/** Presses Send, and gives what the page has handed to the share sheet. */
async function send({ page }) {
  const shared = page.evaluate(
    () =>
      new Promise((resolve) => {
        navigator.share = async ({ text }) => resolve(text);
      }),
  );
  await page.getByRole("button", { name: "Send the link" }).click();
  return shared;
}

test("a game goes back and forth by links, of which the host sees nothing", async (t) => {
  const host = await FileHost.for(t);
  const open = (address) => stage.player(t, { ...PHONE, address });
  const blue = await open(host.address());
  await blue.press("friend", "link-games", "start");
  let link;
  for (const [own, reply] of [
    ["a1b2", "e5d4"],
    ["b2a1", "d4e5"],
  ]) {
    await blue.play(own);
    const chat = await open(await send(blue));
    await chat.seesPosition(await blue.position());
    await chat.play(reply);
    link = await send(chat);
    await blue.page.goto(link);
    await blue.seesPosition(await chat.position());
  }
  await blue.page.goto(link.slice(0, -5));
  await blue.seesText("The link was cut short.");
  assert.deepEqual(
    host.requests.filter((path) => !host.files.has(path)),
    [],
  );
});

test("a link opens in the page of a server too, and has a preview", async (t) => {
  const address = `${stage.address}/#cg1.t.857007faf2.0.s.C..w4FuaA...faf23276`;
  const player = await stage.player(t, { ...PHONE, address });
  await player.seesText("Ánh");
  await player.sees("link-game");
  const image = await player.page.locator('meta[property="og:image"]').getAttribute("content");
  const status = await player.page.evaluate(async (path) => (await fetch(path)).status, image);
  assert.equal(status, 200);
});
