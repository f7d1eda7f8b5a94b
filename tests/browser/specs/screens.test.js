// A walk through the app, with axe on each screen. Those of rooms are in rooms.test.js.

import assert from "node:assert/strict";
import test from "node:test";
import { QUICK_WIN } from "../support/player.js";
import { DESKTOP, PHONE, useStage } from "../support/stage.js";

/** An action, a move or `<` for back, and the screen that it leads to, or `sheet`. */
const WALK = `
  settings settings · about about · privacy privacy · < about · licences licences · < about · < settings · < home
  rules rules · < home
  play-computer new-game · start game · menu sheet · < game · < home
  two-players new-match · face-to-face new-match · clock-5 new-match · start game
  c2c3 game · menu sheet · resign sheet · resign-red game · < home
  my-games my-games · record record · < my-games · paste paste · < my-games
  backup backup · < my-games · game-0 sheet · replay review · < my-games · < home
  learn lessons · next-lesson lesson · < lessons · < home
  puzzles puzzles · solve puzzle · < puzzles · past-days past-puzzles · < puzzles
  themes themes · < puzzles · rush rush-start · start rush · end rush-result · < puzzles
  mistakes mistakes · < puzzles · my-puzzles my-puzzles · < puzzles · < home
  study study · course course · chapter-opening chapter · drill-a1 drill · < chapter · < course · < study
  explorer explorer · < study · import import-study · < study
  analysis analysis · c2c3 analysis · undo analysis · a2a3 analysis · comment sheet · done analysis
  menu sheet · make-puzzle make-puzzle · < analysis · < study · recent-0 sheet · < study · < home
  friend friend · link-games link-games · start link-game · c2c3 link-game · menu sheet · < link-game
  < link-games · < home
  editor editor · analyse analysis · < editor · play-on lineup · watch lineup · start watch`;

const stage = useStage();

async function walk(player, legs) {
  const { page } = player;
  const audited = new Set();
  for (const leg of legs.trim().split(/\s*[·\n]\s*/)) {
    const [action, place] = leg.split(" ");
    if (action === "<") await player.back();
    else if (/^([a-e][1-5]){2}$/.test(action)) await player.play(action);
    else await player.press(action);
    await page.locator("#sheet").waitFor({ state: place === "sheet" ? "visible" : "hidden" });
    if (place !== "sheet") await player.sees(place);
    if (action !== "<" || !audited.has(place)) await player.audit();
    audited.add(place);
  }
}

for (const [name, options] of Object.entries({
  "320 px wide, in Croatian": { ...PHONE, viewport: { width: 320, height: 568 }, locale: "hr" },
  "a dark desktop, in Vietnamese": { ...DESKTOP, colorScheme: "dark", locale: "vi" },
})) {
  test(`every screen is accessible and fits: ${name}`, async (t) => {
    const player = await stage.player(t, options);
    await player.audit();
    await walk(player, WALK);
  });
}

test("the audit finds a button without a name", async (t) => {
  const player = await stage.player(t, PHONE);
  await player.action("play-computer").evaluate((button) => button.replaceChildren());
  await assert.rejects(player.audit(), /button-name/);
});

test("a pasted game is reviewed by arrow keys and on its chart", async (t) => {
  const player = await stage.player(t, DESKTOP);
  const { page } = player;
  const isAt = (move) => page.locator(".move[aria-current]", { hasText: move }).waitFor();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, QUICK_WIN);
  await player.sees("review");
  await player.page.locator("[data-scrub]").waitFor();
  await page.keyboard.press("Home");
  await isAt("c2c3");
  await page.keyboard.press("ArrowRight");
  await isAt("a5b4");
  const chart = page.locator("[data-scrub]");
  const { width } = await chart.boundingBox();
  await chart.click({ position: { x: width - 2, y: 8 } });
  await isAt("c5b5");
});
