// The core in a worker: one worker is one run of the app.

/** @import { Bytes } from "../page/frames.js" */
/** @import { Line, LineListener } from "../page/host.js" */
/** @import { FromWorker, Opening, ToPage } from "../page/seam.js" */
/** @import { Program } from "./downloads.js" */
import { isUnsaved } from "../page/files.js";
import { addSound } from "../page/sounds.js";
import { PUZZLES } from "./build.js";
import { HOME, loadPacks, loadProgram, packNews, packs, picturesProgram } from "./downloads.js";
import { Tasks } from "./tasks.js";
import { Thread } from "./thread.js";
import { allowUpdate, BUILD, keepOffline, reloadIfUpdated } from "./updates.js";

/** Whether a core has died since the last one showed a screen. */
let afterCrash = false;
/** Whether one has died since the player last touched the page. */
let mayLoop = false;
/** Sounds and data are loaded behind the first screen. */
let hasShown = false;

for (const gesture of ["pointerdown", "keydown"]) {
  addEventListener(gesture, () => {
    mayLoop = false;
  });
}

/** @type {(listener: LineListener) => Line} */
export function openCore(listener) {
  /** @type {Thread | undefined} */
  let thread;
  if (!reloadIfUpdated()) {
    loadProgram()
      .then((program) => {
        if (listener.signal.aborted) return;
        thread = start(program, listener);
        listener.receive({ kind: "welcome", build: BUILD, sounds: [] });
      })
      // A download fails with a TypeError; anything else would only fail again.
      .catch((error) => listener.end(error instanceof TypeError ? "offline" : "failed"));
  }
  return { send: (message, file) => thread?.send(message, file) };
}

/** @type {(program: Program, listener: LineListener) => Thread} */
function start(program, listener) {
  const { signal } = listener;
  const thread = new Thread(program, { receive, died });
  const reply = thread.send.bind(thread);
  const searches = new Tasks(() => program, reply, signal);
  const drawings = new Tasks(picturesProgram, reply, signal);
  let alarm = 0;

  /** @type {(message: ToPage | FromWorker, file?: Bytes) => void} */
  function receive(message, file) {
    switch (message.kind) {
      case "wakeIn":
        clearTimeout(alarm);
        alarm = setTimeout(() => thread.send({ kind: "wake" }), message.ms);
        break;
      case "run":
        searches.add({ id: message.id, needs: message.packs, task: file });
        break;
      case "draw":
        drawings.add({ id: message.id, needs: [], task: file });
        break;
      case "drop":
        searches.drop(message.id);
        drawings.drop(message.id);
        break;
      case "answered":
        throw new Error("the core runs no task itself");
      case "sound":
        if (file) addSound(message.name, file.slice().buffer).catch(() => {});
        break;
      case "show":
        listener.receive(message);
        afterCrash = false;
        if (!hasShown) loadTheRest();
        allowUpdate(message.screen.depth === 0 && !message.screen.sheet && !isUnsaved);
        break;
      default:
        listener.receive(message, file);
    }
  }

  /** @returns {void} */
  function loadTheRest() {
    hasShown = true;
    thread.send({ kind: "makeSounds" });
    loadPacks().then(keepOffline);
  }

  /** @returns {void} */
  function died() {
    const trouble = mayLoop ? "failed" : "crashed";
    afterCrash = true;
    mayLoop = true;
    listener.end(trouble);
  }

  /** @returns {void} */
  function offerPuzzles() {
    if (!PUZZLES.every((name) => packs.has(name))) return;
    packNews.removeEventListener("arrived", offerPuzzles);
    for (const name of PUZZLES) thread.send({ kind: "pack", name }, packs.get(name));
  }

  signal.addEventListener("abort", () => {
    clearTimeout(alarm);
    thread.stop();
    allowUpdate(false);
  });
  thread.send({ kind: "open", ...opening() });
  packNews.addEventListener("arrived", offerPuzzles, { signal });
  offerPuzzles();
  return thread;
}

/** @returns {Opening} */
function opening() {
  return {
    entropy: [...crypto.getRandomValues(new Uint8Array(32))],
    address: HOME,
    server: document.querySelector("meta[name=rooms][content=here]") && location.origin,
    standalone: "standalone" in navigator ? navigator.standalone === true : null,
    afterCrash,
  };
}
