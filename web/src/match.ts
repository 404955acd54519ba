// A game against the solver, on a board: whose turn it is, the hints, and undo.
import type { Activity, Ask } from "./activity.js";
import { type Address, type Player, type View, writeAddress } from "./address.js";
import { Controls } from "./controls.js";
import { find, onSubmit } from "./dom.js";
import { Grid, samePlace } from "./grid.js";
import type { Library } from "./library.js";
import { type Board, type Cell, type Layout, Refusal, type Solution } from "./protocol.js";

/** How one game looks and reads. */
export interface Skin {
  name: "chomp" | "nim";
  rowsGoUp: boolean;
  /** The position that the size fields ask for, and the reverse. */
  readSize(controls: Controls): string;
  writeSize(controls: Controls, layout: Layout): void;
  /** A move as a button's label, and as what was done. */
  label(cell: Cell): string;
  recount(cell: Cell): string;
  explain?(layout: Layout, preview: Layout | undefined): void;
}

interface Turn {
  board: Board;
  player: Player;
  /** The move that led here. */
  move?: Cell;
}

export class Match implements View {
  private readonly controls: Controls;
  private readonly grid: Grid;
  private turns: Turn[] = [];
  /** As it was typed, since it may be no position. */
  private start = "";

  constructor(
    private readonly root: HTMLElement,
    private readonly skin: Skin,
    private readonly rules: Library,
    private readonly activity: Activity,
  ) {
    this.controls = new Controls(root);
    this.grid = new Grid(find(root, ".grid", HTMLElement), {
      rowsGoUp: skin.rowsGoUp,
      label: (cell) => skin.label(cell),
      preview: (cell) => this.explain(cell),
      choose: (cell) => this.proceed(() => this.play(cell)),
    });
    this.controls.undo.onclick = () => this.proceed(() => this.undo());
    onSubmit(this.controls.form, () => this.begin(skin.readSize(this.controls)));
    this.controls.form.onchange = ({ target }) => this.follow((target as HTMLInputElement).name);
  }

  open({ position, turn = "you", show = "", misere }: Address): void {
    this.controls.write({ first: turn, show, misere });
    this.begin(position || this.skin.readSize(this.controls));
  }

  resume(): void {
    if (this.turns.length > 0) this.proceed(() => undefined);
    else this.begin(this.start || this.skin.readSize(this.controls));
  }

  private follow(field: string): void {
    if (field === "show") this.resume();
    else if (field === "first" || field === "misere") this.begin(this.start);
    else if (field === "rows" || field === "columns") this.controls.form.requestSubmit();
  }

  private begin(position: string): void {
    this.start = position;
    this.turns = [];
    this.proceed(() => {
      this.grid.lay([]);
      this.draw();
      const board = this.boardOf(position);
      this.turns.push({ board, player: this.controls.read().first });
      this.skin.writeSize(this.controls, board);
      this.grid.lay(board.rows);
    });
  }

  private boardOf(text: string): Board {
    const reply = this.rules.ask({ query: `${this.skin.name}Board`, text, misere: false });
    if (reply.fits) return reply;
    const limit = `the board holds ${reply.side} rows of ${reply.side}`;
    throw new Refusal("limit", `${limit}; Solve takes positions that it cannot draw`);
  }

  private play(move: Cell): void {
    const player = this.turns.at(-1)?.player === "you" ? "solver" : "you";
    this.turns.push({ board: this.boardOf(move.after.position), player, move });
  }

  private yourLastTurn(): number {
    return this.turns
      .slice(0, -1)
      .map((turn) => turn.player)
      .lastIndexOf("you");
  }

  private undo(): void {
    if (this.yourLastTurn() >= 0) this.turns.length = this.yourLastTurn() + 1;
  }

  /** Makes a change, and then has the solver reply or give its hints. */
  private proceed(change: () => void): void {
    this.activity.run(async (ask) => {
      change();
      for (let turn = this.draw(); turn; turn = this.draw()) {
        const { misere } = this.controls.read();
        const solution = await ask({ query: "solve", text: turn.board.position, misere });
        const reply = solution.moves[0] ?? solution.stall;
        const cell = turn.board.cells.find(({ after }) => after.position === reply?.after);
        if (!cell) {
          this.announceWinner(turn, solution);
          return;
        }
        if (turn.player === "you") return this.hint(ask, solution);
        this.play(cell);
      }
    });
  }

  private draw(): Turn | undefined {
    const turn = this.turns.at(-1);
    const { first, show, misere } = this.controls.read();
    const position = turn?.board.position ?? this.start;
    writeAddress({ view: this.skin.name, position, turn: turn?.player ?? first, show, misere });
    this.controls.undo.ariaDisabled = String(this.yourLastTurn() < 0);
    this.root.classList.toggle("empty", !turn);
    this.root.classList.toggle("misere", misere);
    if (!turn) return undefined;
    const yours = turn.player === "you";
    this.grid.show(turn.board, yours, yours ? this.turns.at(-2)?.board : undefined);
    this.say(yours ? "Your move" : "The solver’s move", this.lastMove(turn));
    return turn;
  }

  private lastMove({ move, player }: Turn): string {
    return move ? `${player === "you" ? "The solver" : "You"} ${this.skin.recount(move)}.` : "";
  }

  private announceWinner(turn: Turn, { firstWins }: Solution): void {
    const youWin = firstWins === (turn.player === "you");
    this.say(youWin ? "You win!" : "The solver wins", this.lastMove(turn));
  }

  private async hint(ask: Ask, { position, moves, firstWins }: Solution): Promise<void> {
    const { show, misere } = this.controls.read();
    if (!show) return;
    const wins = (cell: Cell) => moves.some(({ after }) => after === cell.after.position);
    this.grid.mark((cell) => ({ wins: wins(cell) }));
    find(this.root, ".detail", HTMLElement).append(
      firstWins ? " A marked move wins." : " No move wins against best play.",
    );
    if (show !== "values") return;
    const { bites } = await ask({ query: "biteValues", text: position, misere });
    const valueOf = (cell: Cell) => bites.find((bite) => samePlace(bite, cell))?.value;
    this.grid.mark((cell) => ({ wins: wins(cell), value: valueOf(cell) }));
  }

  private explain(preview: Cell | undefined): void {
    const turn = this.turns.at(-1);
    if (turn) this.skin.explain?.(turn.board, preview?.after);
  }

  private say(headline: string, detail: string): void {
    find(this.root, ".headline", HTMLElement).textContent = headline;
    find(this.root, ".detail", HTMLElement).textContent = detail;
  }
}
