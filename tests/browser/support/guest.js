// A friend with nothing installed, for the Android tests. Each line of the standard input is
// `open ADDRESS`, `press ID`, `play MOVE`, `sees POSITION` or `reads TEXT`, and is answered with `ok`.

import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { LAUNCH, PHONE } from "./stage.js";

const browser = await chromium.launch(LAUNCH);
const page = await (await browser.newContext({ ...PHONE, locale: "en" })).newPage();
page.setDefaultTimeout(60_000);
const player = new Player(page, { isHurried: false });
const steps = {
  open: (address) => page.goto(address),
  press: (id) => player.press(id),
  play: (move) => player.play(move),
  sees: (position) => player.seesPosition(position),
  reads: (text) => player.seesText(text),
};
try {
  for await (const line of createInterface(process.stdin)) {
    const [verb, ...rest] = line.split(" ");
    await steps[verb](rest.join(" "));
    console.log("ok");
  }
} catch (error) {
  console.error(await page.locator("body").innerText());
  throw error;
} finally {
  await browser.close();
}
