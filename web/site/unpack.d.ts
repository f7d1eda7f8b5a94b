// What wasm-bindgen writes for `web/unpack`. Only the type checker reads this.

import type { Bytes } from "../page/frames.js";

export default function start(from: { module_or_path: Bytes }): Promise<unknown>;
export function unpack(packed: Bytes): Bytes | undefined;
