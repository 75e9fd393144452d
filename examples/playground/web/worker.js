// Runs the wasm off the page's thread. The first message is the module's bytes, and the rest are requests.

let ready;

onmessage = async ({ data }) => {
  if (!ready) {
    ready = WebAssembly.instantiate(data);
    return;
  }
  const { memory, message, answer } = (await ready).instance.exports;
  // A call may grow the memory, so each view is made after it.
  const view = (length) => {
    const at = message(length) >>> 0;
    return new Uint8Array(memory.buffer, at, length);
  };
  try {
    const request = new TextEncoder().encode(JSON.stringify(data));
    view(request.length).set(request);
    postMessage(JSON.parse(new TextDecoder().decode(view(answer()))));
  } catch {
    postMessage({ error: "there is not enough memory for this; try a smaller level" });
  }
};
