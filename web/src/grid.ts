// A board as rows of buttons, for pointer and keyboard. It knows no rules: each cell says what
// playing it leaves.
import { html } from "./dom.js";
import type { Board, Cell, Layout, Place } from "./protocol.js";

export interface GridOwner {
  /** Whether row 1 is at the bottom. */
  rowsGoUp: boolean;
  label(cell: Cell): string;
  preview(cell: Cell | undefined): void;
  choose(cell: Cell): void;
}

export interface Mark {
  wins: boolean;
  value?: bigint;
}

interface Spot extends Place {
  button: HTMLButtonElement;
  cell?: Cell;
}

function covers(layout: Layout, { row, column }: Place): boolean {
  return column <= (layout.rows[row - 1] ?? 0);
}

export function samePlace(a: Place, b: Place): boolean {
  return a.row === b.row && a.column === b.column;
}

export class Grid {
  private spots: Spot[] = [];
  /** Where Tab stops. Arrow keys reach the rest. */
  private cursor: Place = { row: 1, column: 1 };
  private board: Board | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly owner: GridOwner,
  ) {
    root.addEventListener("keydown", (event) => this.step(event));
    root.addEventListener("focusout", () => this.preview(undefined));
  }

  /** Makes a button for each cell of a game's first position. They stay until the next game. */
  lay(rows: number[]): void {
    this.spots = [];
    this.root.style.setProperty("--rows", String(rows.length));
    this.root.style.setProperty("--columns", String(Math.max(1, ...rows)));
    this.root.replaceChildren(...rows.map((length, index) => this.makeRow(index + 1, length)));
  }

  /** `before` is given where the solver has just moved, so that its move can be shown. */
  show(board: Board, playable: boolean, before?: Layout): void {
    const hadFocus = this.root.contains(document.activeElement);
    this.board = board;
    this.root.classList.toggle("waiting", !playable);
    for (const spot of this.spots) {
      const gone = !covers(board, spot);
      spot.cell = board.cells.find((cell) => samePlace(cell, spot));
      spot.button.disabled = gone;
      spot.button.ariaHidden = String(gone);
      spot.button.ariaDisabled = String(!playable || !spot.cell);
      spot.button.classList.toggle("poison", !gone && !spot.cell);
      spot.button.classList.toggle("taken", gone && before !== undefined && covers(before, spot));
    }
    this.mark(() => ({ wins: false }));
    this.moveCursor(this.nearest(this.cursor), hadFocus);
    this.preview(undefined);
  }

  mark(markOf: (cell: Cell) => Mark): void {
    for (const { button, cell } of this.spots) {
      const { wins, value }: Mark = cell ? markOf(cell) : { wins: false };
      const hints = [wins && "winning move", value !== undefined && `leaves value ${value}`];
      button.classList.toggle("wins", wins);
      button.textContent = value?.toString() ?? "";
      button.ariaLabel = cell
        ? [this.owner.label(cell), ...hints.filter(Boolean)].join(", ")
        : "The poison";
    }
  }

  private makeRow(row: number, length: number): HTMLElement {
    const buttons = Array.from({ length }, (_, index) => this.makeButton(row, index + 1));
    return html("div", { class: "row", "data-row": row }, ...buttons);
  }

  private makeButton(row: number, column: number): HTMLButtonElement {
    const button = html("button", { type: "button", class: "cell" });
    const spot: Spot = { row, column, button };
    this.spots.push(spot);
    button.onpointermove = () => this.preview(spot.cell);
    button.onpointerleave = () => this.preview(undefined);
    button.onfocus = () => {
      this.moveCursor(spot, false);
      this.preview(spot.cell);
    };
    button.onclick = () => {
      if (spot.cell && button.ariaDisabled === "false") this.owner.choose(spot.cell);
    };
    return button;
  }

  private preview(cell: Cell | undefined): void {
    if (this.root.classList.contains("waiting")) cell = undefined;
    for (const spot of this.spots)
      spot.button.classList.toggle("doomed", cell !== undefined && !covers(cell.after, spot));
    this.owner.preview(cell);
  }

  private remaining(): Spot[] {
    const board = this.board;
    return this.spots.filter((spot) => board && covers(board, spot));
  }

  private nearest(place: Place, among = this.remaining()): Spot | undefined {
    const distance = (spot: Spot) =>
      Math.abs(spot.row - place.row) * this.spots.length + Math.abs(spot.column - place.column);
    return among.sort((a, b) => distance(a) - distance(b))[0];
  }

  private moveCursor(to: Spot | undefined, focus: boolean): void {
    if (!to) return;
    this.cursor = to;
    for (const spot of this.spots) spot.button.tabIndex = spot === to ? 0 : -1;
    if (focus) to.button.focus({ preventScroll: true });
  }

  private step(event: KeyboardEvent): void {
    const { row, column } = this.cursor;
    const up = this.owner.rowsGoUp ? 1 : -1;
    const directions: Record<string, (spot: Spot) => boolean> = {
      ArrowLeft: (spot) => spot.row === row && spot.column < column,
      ArrowRight: (spot) => spot.row === row && spot.column > column,
      ArrowUp: (spot) => Math.sign(spot.row - row) === up,
      ArrowDown: (spot) => Math.sign(row - spot.row) === up,
    };
    const ahead = directions[event.key];
    if (!ahead || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.nearest(this.cursor, this.remaining().filter(ahead))?.button.focus();
  }
}
