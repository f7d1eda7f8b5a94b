// Keeps one entry of the browser's history for each screen and sheet, so that its Back is the app's.

/** @import { Host } from "./host.js" */
/** @import { Screen } from "./seam.js" */

/** How many times the app can go back. */
let wanted = 0;
/** Whether the page has itself asked the browser to go back, and not yet arrived. */
let travelling = false;
let hasLeftHome = false;

/** @type {() => number} */
const here = () => history.state?.level ?? 0;

/** @returns {string | null} the page's address, if its fragment holds a game or the like */
export const linkInAddress = () => (/^#cg\d/.test(location.hash) ? location.href : null);

/**
 * @param {Screen} screen
 * @param {Host} host
 * @returns {void}
 */
export function followScreen({ depth, sheet }, host) {
  wanted = depth + (sheet ? 1 : 0);
  hasLeftHome ||= wanted > 0;
  catchUp(host);
}

/**
 * @param {Host} host
 * @param {() => void} back
 * @param {(invitation: string) => void} invited called for one in the address, now or later
 * @returns {void}
 */
export function listenToHistory(host, back, invited) {
  const isInvited = () => {
    const invitation = host.invitation();
    if (!invitation) return false;
    // Marks the entry, so that coming back to it is not another invitation.
    history.replaceState({ level: here() }, "");
    hasLeftHome = false;
    invited(invitation);
    return true;
  };
  // Past the first entry this is a reload, and the app opens where the player was.
  if (here() === 0) isInvited();
  addEventListener("popstate", () => {
    // A link that differs only in its fragment loads nothing: it adds an entry with no state.
    if (!travelling && history.state === null && isInvited()) return;
    const steps = travelling ? 0 : wanted - here();
    travelling = false;
    if (steps <= 0) catchUp(host);
    for (let step = 0; step < steps; step++) back();
  });
}

/** @type {(host: Host) => void} */
function catchUp(host) {
  if (travelling) return;
  if (here() > wanted) {
    travelling = true;
    history.go(wanted - here());
    return;
  }
  for (let level = here() + 1; level <= wanted; level++) history.pushState({ level }, "");
  // Until then the address can be shared, or handed from a chat app to a real browser.
  if (wanted === 0 && hasLeftHome && host.invitation()) history.replaceState(null, "", host.home);
}
