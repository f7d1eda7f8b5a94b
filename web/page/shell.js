// The browser shell: it keeps a connection to the app, draws its screens and forwards taps.

/** @import { Host, Trouble } from "./host.js" */
/** @import { AppEvent, Screen } from "./seam.js" */
import { listenToBoard } from "./board.js";
import { Connection } from "./connection.js";
import { listenToControls } from "./controls.js";
import { device, keepAwake, watchDevice } from "./device.js";
import { claimFiles, keepFiles, takenOver, watchFiles } from "./files.js";
import { followScreen, listenToHistory } from "./history.js";
import { watchSafeArea } from "./layout.js";
import { learnWords, notify, onRetry } from "./notice.js";
import { draw, forgetScreen } from "./screen.js";
import { loadSounds } from "./sounds.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** The troubles that may pass by themselves. @type {Trouble[]} */
const PASSING = ["offline", "networkFull", "serverFull"];

/** @type {Host} */
let host;
/** @type {Connection | null} */
let connection = null;
/** Set while only the player can ask for a new connection. */
let halted = true;
let retryMs = FIRST_RETRY_MS;
let timer = 0;
/** The invitation in the page's address, until an app has had it. @type {string | null} */
let unopened = null;
/** An app shows its first screen before it reads the invitation. */
let isFirstScreen = true;

/** @type {(event: AppEvent) => void} */
const send = (event) => connection?.send(event);
const configure = () => send({ kind: "configure", device: device() });

/** @returns {Promise<void>} */
async function takeOver() {
  notify("connecting");
  await claimFiles();
  halted = false;
  connect();
}

/** @returns {void} */
function connect() {
  disconnect();
  forgetScreen();
  isFirstScreen = true;
  connection = new Connection(host, { welcomed, show, ended });
}

/** @returns {void} */
function disconnect() {
  clearTimeout(timer);
  connection?.close();
  connection = null;
  keepAwake(false);
}

/** @type {(sounds: string[]) => void} */
function welcomed(sounds) {
  loadSounds(sounds);
  if (unopened) send({ kind: "openText", text: unopened });
  if (document.hidden) pause();
}

/** @type {(screen: Screen) => void} */
function show(screen) {
  retryMs = FIRST_RETRY_MS;
  if (!isFirstScreen) unopened = null;
  isFirstScreen = false;
  notify(null);
  draw(screen);
  followScreen(screen, host);
  keepAwake(screen.keepAwake);
  learnWords(host, [screen.language]);
  if (screen.blocks.some((block) => block.kind === "board")) keepFiles();
}

/** @type {(trouble: Trouble | "crashed") => void} */
function ended(trouble) {
  if (trouble === "crashed") {
    // The invitation may be the cause.
    unopened = null;
    connect();
    return;
  }
  disconnect();
  notify(trouble);
  halted = !PASSING.includes(trouble);
  if (halted || document.hidden) return;
  // Chance spreads out the pages that one restart of the server has cut off together.
  timer = setTimeout(reconnect, retryMs * (0.5 + Math.random()));
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
}

/** @returns {Promise<void>} */
async function reconnect() {
  if (await takenOver()) ended("otherTab");
  else if (!connection && !halted) connect();
}

/** @returns {void} */
function pause() {
  send({ kind: "pause" });
  clearTimeout(timer);
  if (!host.restAfterMs) return;
  timer = setTimeout(() => {
    disconnect();
    notify("connecting");
  }, host.restAfterMs);
}

/** @returns {void} */
function resume() {
  clearTimeout(timer);
  configure();
  send({ kind: "resume" });
  reconnect();
}

/** @type {(text: string) => void} */
function openInvitation(text) {
  unopened = text;
  send({ kind: "openText", text });
}

/**
 * @param {Host} chosen where the core runs
 * @returns {void}
 */
export function run(chosen) {
  host = chosen;
  listenToBoard(send);
  listenToControls(send);
  listenToHistory(host, () => send({ kind: "back" }), openInvitation);
  watchDevice(configure);
  watchSafeArea(() => connection?.measure());
  watchFiles(() => ended("otherTab"));
  onRetry(takeOver);
  addEventListener("online", reconnect);
  document.addEventListener("visibilitychange", () => {
    if (halted) return;
    if (document.hidden) pause();
    else resume();
  });
  learnWords(host, device().locales);
  // A tab that opens in the background must not take the games from the one that is being played.
  if (document.hidden) document.addEventListener("visibilitychange", takeOver, { once: true });
  else takeOver();
}
