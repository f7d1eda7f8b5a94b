// A club's evening: an organiser, four players and a projector, each in a browser of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Player, QUICK_WIN, START } from "../support/player.js";
import { DESKTOP, PHONE, useStage } from "../support/stage.js";

const RUDE = "<img src=x>=1+1";

const stage = useStage();

/** Audits the screen, and with `SHOTS` set keeps a picture of it. */
async function look(player, name) {
  await player.audit();
  if (process.env.SHOTS) await player.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
}

async function enter(t, link, name, seed) {
  const player = await stage.player(t, { ...PHONE, address: link, seed });
  await player.page.locator('[name="name"]').fill(name);
  if (seed === 2) await look(player, "club-enter");
  await player.press("enter");
  await player.seesText("Your next board will open by itself.");
  return player;
}

async function win(blue, red, moves = QUICK_WIN) {
  for (const [ply, move] of moves.split(" ").entries()) {
    const [mover, other] = ply % 2 ? [red, blue] : [blue, red];
    await mover.play(move);
    await other.seesPosition(await mover.position());
  }
}

async function resign(player) {
  await player.seesPosition(START);
  await player.press("menu", "resign", "confirm-resign");
  await player.seesText("You lose");
}

async function rule(organiser, board, result) {
  await organiser.press(`board-${board}`, result);
}

async function download(organiser, action) {
  const saved = new Promise((done) => {
    organiser.page.once("download", done);
    organiser.page.context().once("page", (tab) => tab.once("download", done));
  });
  await organiser.press(action);
  return readFileSync(await (await saved).path(), "utf8");
}

test("five browsers play a round robin through all that can go wrong", async (t) => {
  const organiser = await stage.player(t, DESKTOP);
  await organiser.press("friend", "tournaments", "new-tournament");
  await organiser.page.locator('[name="title"]').fill("Thursday <club>");
  await look(organiser, "club-new");
  await organiser.press("round-robin", "open-tournament");
  const link = await organiser.page.getByText(/^http:/).textContent();
  const [tab] = await Promise.all([
    organiser.page.context().waitForEvent("page"),
    organiser.press("projector"),
  ]);
  const wall = new Player(tab);
  await wall.seesText(link);

  const an = await enter(t, link, "An", 2);
  let binh = await enter(t, link, "Bình", 3);
  const rude = await enter(t, link, RUDE, 4);
  // The fourth types the code from the wall, and has the first one's name.
  const namesake = await stage.player(t, { ...PHONE, seed: 5 });
  await namesake.press("friend");
  await namesake.page.locator('[name="code"]').fill(link.slice(-6).toLowerCase());
  await namesake.press("find-room");
  await namesake.sees("tournament");
  await namesake.page.locator('[name="name"]').fill("An");
  await namesake.press("enter");
  await wall.seesText("An (2)");
  await wall.seesText(RUDE);
  await look(wall, "club-wall-entering");
  await look(organiser, "club-organiser");

  await organiser.press("players", "player-3", "rename");
  await organiser.page.locator('[name="player-name"]').fill("chi");
  await organiser.press("keep-name");
  await organiser.seesText("chi");
  await organiser.press("player-3", "rename");
  await organiser.page.locator('[name="player-name"]').fill("Chi");
  await organiser.press("keep-name");
  await rude.seesText("Chi");
  await organiser.back();

  // Round 1 is 1–4 and 2–3. One player is elsewhere in the app when it begins.
  await an.press("lobby");
  await organiser.press("next-round");
  await win(an, namesake);
  await win(binh, rude, "c2c3 a5b4");
  assert.equal(await binh.action("take-back").count(), 0);
  await look(binh, "club-game");
  await binh.page.close();
  await organiser.press("players", "player-2", "make-pass");
  const pass = await organiser.page.getByText(/^http:.*\/t\/\w{6}\/\w{6}$/).textContent();
  await look(organiser, "club-pass");
  binh = await stage.player(t, { ...PHONE, address: pass, seed: 6 });
  await binh.seesPosition(await rude.position());
  await stage.restartUnder([organiser, an, binh, rude, namesake]);
  await wall.seesText("boards in play: 1");
  await look(wall, "club-wall-playing");
  await win(binh, rude, "c3d4 b4a3 c4b4 b5a5 c5b5");
  await an.press("to-tournament");
  await an.seesText("Round 1 of 3 is over");
  await look(an, "club-waiting");

  // Round 2 is 4–3 and 1–2, the second on a wooden board.
  await organiser.goHome();
  await organiser.page.getByText("Thursday <club>").click();
  await organiser.press("next-round", "boards");
  await resign(namesake);
  await an.seesPosition(START);
  await organiser.press("board-2");
  await look(organiser, "club-result");
  await organiser.press("drawn");
  await an.seesText("The organiser has entered a result");
  await an.press("close-sheet");

  // Round 3 is 2–4 and 3–1. Then a result is corrected.
  await organiser.back();
  await organiser.press("next-round", "boards");
  await resign(rude);
  await organiser.seesText("Round 3 of 3");
  await rule(organiser, 1, "red-absent");
  await organiser.seesText("The tournament is over.");
  await organiser.press("earlier-round");
  await organiser.seesText("An – Bình");
  await rule(organiser, 2, "red-won");
  await look(organiser, "club-boards");
  await an.press("to-tournament", "players");
  await an.seesText("1. Bình");
  await look(an, "club-standings");
  await tab.locator("tbody tr", { hasText: "1Bình3" }).waitFor();
  await look(wall, "club-wall-over");

  await organiser.back();
  const rows = (await download(organiser, "export-standings")).trim().split("\r\n").slice(1);
  assert.deepEqual(
    rows.map((row) => row.split(",").slice(0, 3).join(" ")),
    ["1 Bình 3.0", "2 An 2.0", "3 Chi 1.0", "4 An (2) 0.0"],
  );
  const games = await download(organiser, "export-games");
  await organiser.goHome();
  await organiser.press("my-games", "paste");
  await organiser.pick("choose-file", games);
  await organiser.seesText("Games added: 2 of 2.");
});

test("a challenge at odds is taken from the lobby, and two find any game", async (t) => {
  const open = (seed) => stage.player(t, { ...PHONE, seed });
  const [host, guest] = [await open(7), await open(8)];
  for (const player of [host, guest]) await player.press("friend", "lobby");
  await host.page.locator('[name="name"]').fill("Cô Lan");
  await host.press("challenge", "free-clocks");
  await host.page.locator('[name="own-clock"]').fill("two");
  await host.seesText("Write it as 7+3");
  assert.equal(await host.action("list-room").isDisabled(), true);
  await host.page.locator('[name="own-clock"]').fill("2");
  await host.page.locator('[name="other-clock"]').fill("15 + 10");
  await look(host, "lobby-challenge");
  await host.press("list-room");
  await guest.seesText("you 15+10, opponent 2+0");
  await look(guest, "lobby");
  await guest.page.getByText("Cô Lan").click();
  await guest.press("join");
  await host.seesText("15:00");
  await guest.seesText("2:00");

  for (const player of [host, guest]) await player.back();
  await host.press("any-game");
  await host.seesText("Waiting for an opponent");
  await guest.seesText("Cô Lan");
  // The first has looked away, so both have a challenge open when they ask again.
  await host.back();
  await guest.seesText("Nobody is waiting");
  await guest.press("any-game");
  await guest.seesText("Waiting for an opponent");
  await host.press("any-game");
  for (const player of [host, guest]) await player.seesPosition(START);
});
