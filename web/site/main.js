// The page as a static site, with the core in a worker.

/** @import { Words } from "../page/seam.js" */
import { linkInAddress } from "../page/history.js";
import { run } from "../page/shell.js";
import { WORDS } from "./build.js";
import { openCore } from "./core.js";
import { HOME } from "./downloads.js";

run({ open: openCore, words, invitation, home: HOME });

/** @type {(locales: readonly string[]) => Promise<Words>} */
async function words(locales) {
  const spoken = locales.map((locale) => WORDS[locale.toLowerCase().replace(/-.*/, "")]);
  return spoken.find(Boolean) ?? WORDS.en;
}

/**
 * It is `#https://SERVER/r/CODE`, or `#/r/CODE` for a room on the site's own host, or else a link.
 * A tournament has `/t/` in place of `/r/`.
 * @returns {string | null}
 */
function invitation() {
  // Chat apps escape the colons and slashes of a link within a link.
  const link = location.hash.slice(1).replace(/%(3A|2F|5B|5D)/gi, decodeURIComponent);
  if (/^\/[rt]\//.test(link)) return location.origin + link;
  return /\/[rt]\//.test(link) ? link : linkInAddress();
}
