// The one task that the page is waiting for: its progress, its Cancel button, and its failure.
import { find } from "./dom.js";
import { type Cause, type Query, Refusal, type Replies, type Request } from "./protocol.js";
import type { Solver } from "./solver.js";

export type Ask = <Q extends Query>(request: Request<Q>) => Promise<Replies[Q]>;
type Task = (ask: Ask) => Promise<void> | void;

const TOO_LARGE = "Sorry, that is too large for this page. The sprague command can go further.";

const HEADLINES: Record<Cause, string> = {
  "bad input": "That position cannot be read.",
  limit: TOO_LARGE,
  "no memory": TOO_LARGE,
  cancelled: "Cancelled.",
  file: "This page reads no files. The sprague command does.",
  crash: "The solver failed.",
};

export class Activity {
  private readonly root = find(document, "#activity", HTMLElement);
  private readonly busy = find(this.root, ".busy", HTMLElement);
  private readonly bar = find(this.busy, "progress", HTMLProgressElement);
  private readonly notice = find(this.root, ".notice", HTMLElement);
  private readonly cancelButton = find(this.busy, "button", HTMLButtonElement);
  private readonly retryButton = find(this.notice, "button", HTMLButtonElement);
  private running = new AbortController();

  constructor(private readonly solver: Solver) {
    this.cancelButton.onclick = () => this.cancel();
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !this.busy.hidden) this.cancel();
    });
  }

  moveInto(view: HTMLElement, retry: () => void): void {
    this.retryButton.onclick = retry;
    find(view, ".activity-slot", HTMLElement).append(this.root);
  }

  /** Abandons the last task, whose next `ask` throws, and starts this one. */
  run(task: Task): void {
    this.running.abort();
    this.running = new AbortController();
    this.notice.hidden = true;
    this.busy.hidden = false;
    void this.watch(task, this.running.signal);
  }

  private async watch(task: Task, signal: AbortSignal): Promise<void> {
    const onProgress = (fraction: number) => {
      if (fraction < 0 || signal.aborted) this.bar.removeAttribute("value");
      else this.bar.value = fraction;
    };
    try {
      await task((request) => {
        onProgress(-1);
        return this.solver.ask(request, { signal, onProgress });
      });
    } catch (error) {
      if (!signal.aborted) this.report(Refusal.from(error));
    }
    if (!signal.aborted) this.busy.hidden = true;
  }

  private cancel(): void {
    const hadFocus = document.activeElement === this.cancelButton;
    this.running.abort();
    this.busy.hidden = true;
    this.report(new Refusal("cancelled", ""));
    if (hadFocus) this.retryButton.focus();
  }

  private report({ cause, message }: Refusal): void {
    find(this.notice, "strong", HTMLElement).textContent = HEADLINES[cause];
    find(this.notice, "samp", HTMLElement).textContent = message;
    this.retryButton.hidden = cause !== "cancelled" && cause !== "crash";
    this.notice.hidden = false;
  }
}
