// Asks gridbake, which runs in a worker. Every rule of the game is on that side.

const embedded = (id) => document.getElementById(id).textContent;
const wasm = Uint8Array.from(atob(embedded("wasm")), (byte) => byte.charCodeAt(0));
const script = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

let worker;
let waiting = [];

/** Drops the work in hand. Its promises never settle, so whoever awaits them stops too. */
export function restartIfBusy() {
  if (worker && waiting.length === 0) return;
  worker?.terminate();
  [worker, waiting] = [new Worker(script), []];
  const replies = waiting;
  worker.onmessage = ({ data }) => worker && replies === waiting && replies.shift()(data);
  worker.postMessage(wasm);
}

/** The reply has `error` if the request failed. */
export function ask(request) {
  if (!worker) restartIfBusy();
  worker.postMessage(request);
  return new Promise((resolve) => waiting.push(resolve));
}
