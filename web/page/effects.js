// Does what the core asks. Over plain HTTP a browser lacks its clipboard and share sheet.

/** @import { Connection } from "./connection.js" */
/** @import { Bytes } from "./frames.js" */
/** @import { Effect, Haptic } from "./seam.js" */
import { create } from "./dom.js";
import { word } from "./notice.js";
import { cancelRequest, makeRequest } from "./requests.js";
import { playSound } from "./sounds.js";

/** @type {Record<Haptic, number[]>} */
const VIBRATIONS = { light: [8], firm: [24], refusal: [16, 48, 16], success: [16, 64, 16, 64, 40] };
const MESSAGE_MS = 4000;
/** How long a browser gets to start a download. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {Effect} effect
 * @param {Connection} connection
 * @returns {unknown}
 */
export function perform(effect, connection) {
  switch (effect.kind) {
    case "sound":
      return playSound(effect.name);
    case "vibrate":
      return vibrate(effect.haptic);
    case "announce":
      return say(create("p", { textContent: effect.text }));
    case "share":
      return share(effect.text);
    case "copy":
      return copy(effect.text);
    case "openLink":
      return openLink(effect.url);
    case "saveFile":
      return save(new File([effect.text], effect.name, { type: "application/octet-stream" }));
    case "shareFile":
      return shareFile(
        new File([fromBase64(effect.bytes)], effect.name, { type: effect.mediaType }),
      );
    case "pickFile":
      return pickFile(effect.maxBytes, connection);
    case "fetch":
      return makeRequest(effect.request, connection);
    case "cancelFetch":
      return cancelRequest(effect.id);
  }
}

/** @returns {Element | null} a live region that no open sheet has made inert */
function log() {
  return document.querySelector("#sheet[open] .spoken") ?? document.querySelector(".spoken");
}

/** @type {(message: HTMLElement) => void} */
function say(message) {
  log()?.append(message);
  setTimeout(() => message.remove(), MESSAGE_MS);
}

/** @type {(text: string) => void} */
export function toast(text) {
  say(create("p", { className: "toast", textContent: text }));
}

/** @type {(haptic: Haptic) => void} */
function vibrate(haptic) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATIONS[haptic]);
}

/** @type {(text: string) => Promise<void>} */
async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!isDeclined(error)) await copy(text);
  }
}

/** @type {(file: File) => Promise<void>} */
async function shareFile(file) {
  const offer = { files: [file] };
  if (!navigator.canShare?.(offer)) return save(file);
  try {
    await navigator.share(offer);
  } catch (error) {
    if (!isDeclined(error)) save(file);
  }
}

/**
 * Whether the player has closed the share sheet, or still has it open.
 * @type {(error: unknown) => boolean}
 */
function isDeclined(error) {
  return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
}

/** @type {(text: string) => Bytes} */
function fromBase64(text) {
  const letters = atob(text);
  return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
}

/** @type {(text: string) => Promise<void>} */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelecting(text)) {
      prompt("", text);
      return;
    }
  }
  toast(word("copied"));
}

/** @type {(text: string) => boolean} */
function copyBySelecting(text) {
  const { activeElement } = document;
  const field = create("textarea", { readOnly: true, value: text });
  log()?.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (activeElement instanceof HTMLElement) activeElement.focus();
  return copied;
}

/** @type {(url: string) => void} */
function openLink(url) {
  if (/^https?:/.test(url)) open(url, "_blank", "noopener,noreferrer");
  else if (url.startsWith("coganh:")) location.assign(url);
}

/** @type {(file: File) => void} */
function save(file) {
  const url = URL.createObjectURL(file);
  create("a", { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MS);
}

/** @type {(maxBytes: number, connection: Connection) => void} */
function pickFile(maxBytes, connection) {
  // Safari reports no choice from an input that is not part of the page.
  const picker = create("input", { id: "picker", type: "file", hidden: true });
  document.querySelector("#picker")?.remove();
  document.body.append(picker);
  picker.addEventListener("change", async () => {
    const content = await picker.files?.[0]?.slice(0, maxBytes).arrayBuffer();
    if (content) connection.sendFile(new Uint8Array(content));
  });
  picker.click();
}
