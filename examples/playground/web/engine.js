// Asks gridbake, which runs in a worker. Every rule of the game is on that side.

const embedded = (id) => document.getElementById(id).textContent;
const wasmText = atob(embedded("wasm"));
const wasm = new Uint8Array(wasmText.length).map((_, at) => wasmText.charCodeAt(at));
const script = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

/** One worker. Playing, baking and reading each have their own, so none waits for another. */
export class Engine {
  #worker = null;
  #waiting = [];

  /** The reply has `error` if the request failed. */
  ask(request, { file = new Uint8Array(), onProgress } = {}) {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ request, file });
    return new Promise((resolve) => this.#waiting.push({ resolve, onProgress }));
  }

  /** Drops the work in hand and frees its memory. Its promises never settle, so whoever awaits them stops too. */
  stop() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting = [];
  }

  stopIfBusy() {
    if (this.#waiting.length > 0) this.stop();
  }

  #start() {
    const worker = new Worker(script);
    worker.onmessage = ({ data }) => {
      if (!data.reply) return this.#waiting[0].onProgress?.(data.percent);
      const { resolve } = this.#waiting.shift();
      // After a lack of memory the module cannot be trusted.
      if (data.reply.error) this.stop();
      resolve(data.reply);
    };
    worker.postMessage(wasm);
    return worker;
  }
}
