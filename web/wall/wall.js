// Keeps the view for the projector up to date. The server draws it, and this puts it in place.

const BETWEEN_LOOKS_MS = 1000;
const PATIENCE_MS = 8000;

/** @type {string} */
let shown = "";

/** @returns {Promise<void>} */
async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  const text = await response.text();
  if (text === shown) return;
  shown = text;
  document.body.replaceChildren(
    ...new DOMParser().parseFromString(text, "text/html").body.children,
  );
}

/** @returns {void} */
function showOffline() {
  shown = "";
  document.getElementById("offline")?.removeAttribute("hidden");
}

/** Browsers grant it only over HTTPS or on this computer. @returns {void} */
function keepAwake() {
  navigator.wakeLock?.request().catch(() => {});
}

/** @returns {Promise<void>} */
async function look() {
  await refresh().catch(showOffline);
  setTimeout(look, BETWEEN_LOOKS_MS);
}

keepAwake();
document.addEventListener("visibilitychange", keepAwake);
look();
