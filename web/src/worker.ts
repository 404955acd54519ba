// The solver's thread. It is sent one request at a time.
import { Library } from "./library.js";
import { type FromWorker, Refusal, type ToWorker } from "./protocol.js";

let library: Library | undefined;

function send(message: FromWorker): void {
  self.postMessage(message);
}

async function answer(request: ToWorker): Promise<void> {
  try {
    library ??= await Library.start(request.module, (fraction) =>
      send({ kind: "progress", fraction }),
    );
    send({ kind: "reply", reply: library.ask(request) });
  } catch (error) {
    const { cause, message } = Refusal.from(error);
    send({ kind: "refusal", cause, message });
  }
}

self.onmessage = (event: MessageEvent<ToWorker>) => answer(event.data);
