// Runs the wasm off the page's thread. The first message is the module's bytes, and the rest are requests.

let ready;
let lastPercent;

function progress(share) {
  const percent = Math.floor(100 * share);
  if (percent !== lastPercent) postMessage({ percent });
  lastPercent = percent;
}

onmessage = async ({ data }) => {
  if (!ready) {
    ready = WebAssembly.instantiate(data, { page: { progress } });
    return;
  }
  try {
    const { memory, message, answer } = (await ready).instance.exports;
    // A call may grow the memory, so each view is made after it.
    const view = (length) => {
      const at = message(length) >>> 0;
      return new Uint8Array(memory.buffer, at, length);
    };
    const line = new TextEncoder().encode(`${JSON.stringify(data.request)}\n`);
    const room = view(line.length + data.file.length);
    room.set(line);
    room.set(data.file, line.length);
    postMessage({ reply: JSON.parse(new TextDecoder().decode(view(answer()))) });
  } catch {
    postMessage({ reply: { error: "there is not enough memory for this" } });
  }
};
