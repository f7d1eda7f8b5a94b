// The module that the packager writes beside these. Only the type checker reads this.

import type { Words } from "../page/seam.js";

/** A file whose path, from the site's root, changes whenever its content does. */
export type Asset = { path: string; integrity: string };

/** A worker's script, and the packed module that it runs. */
export type Source = { script: Asset; module: Asset };

export const CORE: Source;
/** Draws PNG and GIF files. */
export const PICTURES: Source;
export const UNPACKER: Asset;
/** By file name. */
export const PACKS: Record<string, Asset>;
/** The packs that the core needs for itself. */
export const PUZZLES: string[];
/** By language. */
export const WORDS: Record<string, Words> & { en: Words };
