// The core in the page's own server: one WebSocket is one run of the app.

/** @import { Bytes } from "./frames.js" */
/** @import { Host, Line, LineListener, Trouble } from "./host.js" */
/** @import { ToPage } from "./seam.js" */
import { frame, parse } from "./frames.js";
import { linkInAddress } from "./history.js";
import { notify } from "./notice.js";

/** The server sends a beat every 10 seconds. */
const SILENCE_MS = 25_000;
/** A tap may change nothing, so after this long the server is asked for a sign of life. */
const DOUBT_MS = 1000;
/** What the server means by each closing code. @type {Record<number, Trouble>} */
const CAUSES = {
  1002: "failed",
  1008: "tooFast",
  1009: "tooLarge",
  1011: "failed",
  1013: "tooManyFiles",
};

/** The server's build when the page was loaded. @type {string | undefined} */
let build;

/** @type {Host} */
export const server = {
  open,
  words: async (locales) =>
    (await fetch(`/web/words/${encodeURIComponent(locales.join())}`)).json(),
  invitation: () => linkInAddress() ?? (/^\/[rt]\//.test(location.pathname) ? location.href : null),
  home: "/",
  restAfterMs: 10 * 60_000,
};

/** @type {(listener: LineListener) => Line} */
function open({ signal, receive, end }) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/web/session`);
  socket.binaryType = "arraybuffer";
  let watchdog = 0;
  let doubt = 0;
  let isStalled = false;
  const expectNews = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => end("offline"), SILENCE_MS);
  };

  /** @type {Line["send"]} */
  const send = (message, file) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(frame(message, file));
    if (message.kind === "event") doubt ||= setTimeout(ping, DOUBT_MS);
  };

  const ping = () => {
    send({ kind: "ping" });
    doubt = setTimeout(() => {
      isStalled = true;
      notify("connecting");
    }, DOUBT_MS);
  };

  /** @type {(message: ToPage, file?: Bytes) => void} */
  const take = (message, file) => {
    expectNews();
    clearTimeout(doubt);
    if (isStalled) notify(null);
    [doubt, isStalled] = [0, false];
    if (message.kind === "welcome") build ??= message.build;
    if (message.kind === "welcome" && message.build !== build) location.reload();
    else if (message.kind === "beat") send(message);
    else receive(message, file);
  };

  socket.onmessage = ({ data }) => take(...parse(data));
  socket.onclose = async () => end((await obstacle(signal)) ?? "offline");
  socket.onopen = () => {
    socket.onclose = ({ code }) => end(CAUSES[code] ?? "offline");
  };
  signal.addEventListener("abort", () => {
    clearTimeout(watchdog);
    clearTimeout(doubt);
    socket.close();
  });
  expectNews();
  return { send };
}

/**
 * Asks why a session was refused, which the browser does not tell.
 * @type {(signal: AbortSignal) => Promise<Trouble | null>}
 */
async function obstacle(signal) {
  try {
    const answer = await fetch("/web/obstacle", { signal });
    return answer.ok ? await answer.json() : null;
  } catch {
    return null;
  }
}
