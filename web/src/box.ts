// The box that solves any position or sum.
import type { Activity, Ask } from "./activity.js";
import { type Address, type View, linkTo, writeAddress } from "./address.js";
import { type Child, find, html, onSubmit } from "./dom.js";
import { type Cause, type Game, type Move, Refusal, type Solution } from "./protocol.js";
import { SequenceFigure } from "./sequence.js";

const BETWEEN_PARTS = " + ";

/** Gives a refusal of these kinds as a result, where the rest of an answer can do without. */
function tolerate<T>(reply: Promise<T>, ...causes: Cause[]): Promise<T | Refusal> {
  return reply.catch((error: unknown) => {
    if (error instanceof Refusal && causes.includes(error.cause)) return error;
    throw error;
  });
}

function solveLink(position: string, misere: boolean, ...children: Child[]): HTMLElement {
  return html("a", { href: linkTo({ view: "solve", position, misere }) }, ...children);
}

function fact(name: string, ...children: Child[]): HTMLElement {
  return html("div", {}, html("dt", {}, name), html("dd", {}, ...children));
}

function listMoves(solution: Solution, misere: boolean): Child[] {
  const { moves, stall, truncated, position } = solution;
  const item = ({ part, text, after }: Move) => {
    const name = position.includes(BETWEEN_PARTS) ? `part ${part}: ${text}` : text;
    return html("li", {}, html("code", {}, name), solveLink(after, misere, after));
  };
  const list = (title: string, listed: Move[]) => [
    html("h3", {}, title),
    html("ul", { class: "moves" }, ...listed.map(item)),
  ];
  if (truncated) return list(`The first ${moves.length} winning moves`, moves);
  if (moves.length > 0) return list("Winning moves", moves);
  if (stall) return list("No move wins. This one keeps the game long", [stall]);
  return [html("h3", {}, "No move is left")];
}

function listParts({ position, partValues }: Solution): Child[] {
  if (partValues.length < 2) return [];
  const parts = position.split(BETWEEN_PARTS);
  const items = partValues.map((value, i) =>
    html("li", {}, html("code", {}, parts[i] ?? ""), ` equals a Nim heap of ${value}`),
  );
  return [html("h3", {}, "Parts"), html("ol", { class: "parts" }, ...items)];
}

/** Nim's sequence is only the heaps themselves, so it is shown only when asked for by name. */
function gamesIn(position: string): Set<string> {
  const names = position.split(BETWEEN_PARTS).map((part) => part.replace(/ .*/, ""));
  return new Set(names.filter((name) => name !== "nim"));
}

export class Box implements View {
  private readonly input: HTMLInputElement;
  private readonly misere: HTMLInputElement;
  private readonly results: HTMLElement;

  constructor(
    root: HTMLElement,
    games: Game[],
    private readonly activity: Activity,
  ) {
    this.input = find(root, "[name=position]", HTMLInputElement);
    this.misere = find(root, "[name=misere]", HTMLInputElement);
    this.results = find(root, ".results", HTMLElement);
    this.misere.onchange = () => this.resume();
    onSubmit(find(root, "form", HTMLFormElement), () => this.resume());
    for (const { name, rule, example } of games.filter((game) => !game.name.endsWith(":FILE")))
      find(root, ".games", HTMLElement).append(
        fact(name, `${rule} `, solveLink(example, false, example)),
      );
  }

  open({ position, misere }: Address): void {
    this.input.value = position || this.input.defaultValue;
    this.misere.checked = misere;
    this.resume();
  }

  resume(): void {
    const position = this.input.value;
    const misere = this.misere.checked;
    this.activity.run(async (ask) => {
      writeAddress({ view: "solve", position, misere });
      this.results.replaceChildren();
      // A heap game's name alone is no position, but has a sequence.
      if (await this.showSequence(ask, position.trim())) return;
      const solution = await ask({ query: "solve", text: position, misere });
      await this.showSolution(ask, solution, misere);
      for (const game of gamesIn(solution.position)) await this.showSequence(ask, game);
    });
  }

  private async showSolution(ask: Ask, solution: Solution, misere: boolean): Promise<void> {
    const value = html("span", { class: "value" }, solution.value?.toString() ?? "…");
    const winner = html("span", { class: "winner" }, solution.firstWins ? "First" : "Second");
    const card = html(
      "article",
      { class: "card" },
      html("h2", { class: "position" }, solution.position),
      html(
        "dl",
        { class: "facts" },
        fact("Winner", winner, " player"),
        fact(misere ? "Misère value" : "Value", value),
      ),
      ...listParts(solution),
      ...listMoves(solution, misere),
    );
    this.results.append(card);
    if (solution.value !== undefined) return;
    try {
      const reply = await ask({ query: "value", text: solution.position, misere });
      value.textContent = reply.value.toString();
    } catch (error) {
      value.textContent = "not found";
      throw error;
    }
  }

  /** Tells whether this is a heap game. */
  private async showSequence(ask: Ask, game: string): Promise<boolean> {
    const request = { text: game, misere: false };
    const sequence = await tolerate(ask({ query: "sequence", ...request }), "bad input");
    if (sequence instanceof Refusal) return false;
    const figure = new SequenceFigure(game, sequence.values);
    this.results.append(figure.root);
    const period = await tolerate(ask({ query: "period", ...request }), "limit");
    if (period instanceof Refusal) figure.showNoPeriod(period.message);
    else figure.showPeriod(period);
    return true;
  }
}
