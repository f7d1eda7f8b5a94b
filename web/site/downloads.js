// The large files. The page keeps them, so that a new worker needs nothing more of the host.

/** @import { Bytes } from "../page/frames.js" */
/** @import { Asset, Source } from "./build.js" */
import { CORE, PACKS, PICTURES, PUZZLES, UNPACKER } from "./build.js";
import { trusted } from "./policy.js";
import startUnpacker, { unpack } from "./unpack.js";

/** @typedef {{ script: string, module: WebAssembly.Module }} Program what a worker runs */

/** The page's address, without a query or a fragment. */
export const HOME = location.origin + location.pathname;

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

/** Those that have arrived, by file name. @type {Map<string, Bytes>} */
export const packs = new Map();
/** Tells of each pack or late program that has `arrived`, and each attempt that has `failed`. */
export const packNews = new EventTarget();

/** @type {Promise<Program> | undefined} */
let program;
/** @type {Program | undefined} */
let pictures;
let arePicturesWanted = false;
/** A cache may hold a wrong copy of these. @type {Set<Asset>} */
const failed = new Set();

/** @type {(asset: Asset, priority: RequestPriority) => Promise<Bytes>} */
async function download(asset, priority) {
  const { path, integrity } = asset;
  const cache = failed.has(asset) ? "reload" : "force-cache";
  try {
    const response = await fetch(new URL(path, HOME), { cache, integrity, priority });
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    failed.add(asset);
    throw error;
  }
}

/** @type {(source: Source) => Promise<Program>} */
async function compile(source) {
  const [script, packed] = await Promise.all([
    download(source.script, "high"),
    download(source.module, "high"),
    download(UNPACKER, "high").then((module_or_path) => startUnpacker({ module_or_path })),
  ]);
  return {
    module: await WebAssembly.compile(unpack(packed) ?? new Uint8Array()),
    script: trusted(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))),
  };
}

/** @returns {Promise<Program>} after a failure, the next call tries again */
export function loadProgram() {
  program ??= compile(CORE).catch((error) => {
    program = undefined;
    throw error;
  });
  return program;
}

/** @returns {Program | undefined} the one for pictures, if it is here; the first call sends for it */
export function picturesProgram() {
  if (!arePicturesWanted) {
    loadLate(async () => {
      pictures = await compile(PICTURES);
    });
  }
  arePicturesWanted = true;
  return pictures;
}

/**
 * One at a time, the small puzzles first, so that a game always finds a free connection.
 * @returns {Promise<void>} once each pack has been tried; those that failed are tried again
 */
export async function loadPacks() {
  const puzzlesFirst = Object.entries(PACKS).sort(
    ([a], [b]) => Number(PUZZLES.includes(b)) - Number(PUZZLES.includes(a)),
  );
  for (const [name, asset] of puzzlesFirst) {
    await loadLate(async () => packs.set(name, await download(asset, "low")));
  }
}

/**
 * Repeats `load` until it succeeds, and tells the news of each attempt.
 * @type {(load: () => Promise<unknown>) => Promise<void>}
 */
function loadLate(load) {
  return keepTrying(async () => {
    try {
      await load();
    } catch (error) {
      packNews.dispatchEvent(new Event("failed"));
      throw error;
    }
    packNews.dispatchEvent(new Event("arrived"));
  }, LONGEST_RETRY_MS);
}

/**
 * Repeats `attempt` until it succeeds, ever less often, and at once when the network or the player
 * is back.
 * @param {() => Promise<unknown>} attempt
 * @param {number} longestMs
 * @param {number} [pauseMs]
 * @returns {Promise<void>} once the first attempt is over
 */
export async function keepTrying(attempt, longestMs, pauseMs = FIRST_RETRY_MS) {
  try {
    await attempt();
  } catch {
    const waiting = new AbortController();
    const again = () => {
      clearTimeout(timer);
      waiting.abort();
      keepTrying(attempt, longestMs, Math.min(2 * pauseMs, longestMs));
    };
    const timer = setTimeout(again, pauseMs);
    addEventListener("online", again, { signal: waiting.signal });
    document.addEventListener("visibilitychange", again, { signal: waiting.signal });
  }
}
