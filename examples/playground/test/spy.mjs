// Runs in the page before its own code, so that no test depends on how fast the machine is.

/** Counts requests and writes of the address, and can hold back the replies to one kind of request. */
export function installSpy() {
  const spy = {
    asked: [],
    addressWrites: 0,
    heldKind: null,
    held: [],
    release() {
      spy.heldKind = null;
      for (const deliver of spy.held.splice(0)) deliver();
    },
  };
  window.spy = spy;

  window.Worker = class extends Worker {
    #unanswered = [];

    constructor(script) {
      super(script);
      this.addEventListener("message", (event) => {
        const isReply = event.isTrusted && event.data.reply;
        if (!isReply || this.#unanswered.shift() !== spy.heldKind) return;
        event.stopImmediatePropagation();
        spy.held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }

    postMessage(message) {
      if (message.request) {
        spy.asked.push(message.request.ask);
        this.#unanswered.push(message.request.ask);
      }
      super.postMessage(message);
    }
  };

  const replaceState = history.replaceState.bind(history);
  history.replaceState = (...details) => {
    spy.addressWrites += 1;
    replaceState(...details);
  };
}
