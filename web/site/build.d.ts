// The module that the packager writes beside these. Only the type checker reads this.

import type { Words } from "../page/seam.js";

/** A file whose path, from the site's root, changes whenever its content does. */
export type Asset = { path: string; integrity: string };

/** The core, packed. */
export const MODULE: Asset;
export const UNPACKER: Asset;
export const WORKER: Asset;
/** By file name. */
export const PACKS: Record<string, Asset>;
/** The packs that the core needs for itself. */
export const PUZZLES: string[];
/** By language. */
export const WORDS: Record<string, Words> & { en: Words };
