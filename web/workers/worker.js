// A worker for the core, its searches or its pictures. The packager puts wasm-bindgen's glue in
// front of this.
//
// The first message is the compiled module, and each later one a frame. Around each, the worker
// posts whether it is busy, by which the page tells a slow worker from a dead one.

/** @type {(data: WebAssembly.Module | string | Uint8Array) => void} */
function take(data) {
  if (typeof data === "string") wasm_bindgen.receive(new TextEncoder().encode(data));
  else if (data instanceof Uint8Array) wasm_bindgen.receive(data);
  else wasm_bindgen.initSync({ module: data });
}

addEventListener("message", ({ data }) => {
  postMessage(true);
  take(data);
  postMessage(false);
});
