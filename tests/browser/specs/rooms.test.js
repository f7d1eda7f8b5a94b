// Two browsers meet in a room.

import assert from "node:assert/strict";
import test from "node:test";
import { QUICK_WIN, START } from "../support/player.js";
import { DESKTOP, PHONE, useStage } from "../support/stage.js";

const HOST_NAME = "<b>An</b>";

const stage = useStage();

async function openRoom(t) {
  const host = await stage.player(t, DESKTOP);
  await host.press("friend");
  await host.page.locator('[name="name"]').fill(HOST_NAME);
  await host.audit();
  await host.press("side-blue", "open-room");
  await host.sees("room-invitation");
  await host.audit();
  return [host, await host.page.getByText(/^http:/).textContent()];
}

test("two pages play a game through a reload and a restart of the server", async (t) => {
  const [host, link] = await openRoom(t);
  assert.match(link, new RegExp(`^${stage.address}/r/\\w{6}$`));
  const guest = await stage.player(t, { ...PHONE, address: link, seed: 2 });
  await guest.seesText(`${HOST_NAME} invites you`);
  await guest.audit();
  await guest.page.locator('[name="name"]').fill("Bình");
  await guest.press("join");
  await host.seesText("Bình");

  for (const [ply, move] of QUICK_WIN.split(" ").entries()) {
    const [mover, other] = ply % 2 ? [guest, host] : [host, guest];
    if (ply === 3) await guest.page.reload();
    if (ply === 5) await stage.restartUnder([host, guest]);
    await mover.play(move);
    await other.seesPosition(await mover.position());
  }
  await host.seesText("You win!");
  await guest.seesText("You lose: no pieces left.");
  await guest.audit();

  await guest.press("rematch");
  await host.press("rematch");
  await guest.seesPosition(START);
  await guest.play("a2a3");
  await host.seesPosition(await guest.position());

  assert.equal(guest.page.url(), link);
  await guest.back();
  await guest.page.waitForURL(`${stage.address}/`);
});

test("a guest who came by a link and reloads on the rules stays there", async (t) => {
  const [, link] = await openRoom(t);
  const guest = await stage.player(t, { ...PHONE, address: link, seed: 2 });
  await guest.press("rules");
  await guest.sees("rules");
  await guest.page.reload();
  await guest.sees("rules");
  await guest.back();
  await guest.sees("room-join");
});

test("an invitation is kept if the line breaks just after the first screen", async (t) => {
  const [, link] = await openRoom(t);
  let cut;
  const prepare = (page) =>
    page.routeWebSocket(/session/, (socket) => {
      const server = socket.connectToServer();
      if (cut) return;
      cut = () => socket.close();
      socket.onMessage((message) => `${message}`.includes('"openText"') || server.send(message));
    });
  const guest = await stage.player(t, { ...PHONE, address: link, seed: 2, prepare });
  await cut();
  await guest.sees("room-join");
});

test("an invitation to another server makes no request to it", async (t) => {
  const player = await stage.player(t, DESKTOP);
  const { page } = player;
  const elsewhere = `http://localhost:${stage.server.port}`;
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await player.press("friend");
  await page.locator('[name="code"]').fill(`${elsewhere}/r/K7M3XP`);
  await page.keyboard.press("Enter");
  await player.sees("room-elsewhere");
  await player.audit();
  assert.deepEqual(
    requested.filter((url) => !url.startsWith(stage.address)),
    [],
  );
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("button", { name: "Go there" }).click(),
  ]);
  await tab.getByText("No room has this code").first().waitFor();
});
