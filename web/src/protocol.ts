// What the library can be asked, and what it replies. The C side is in wasm/.

export interface Move {
  text: string;
  part: number;
  after: string;
}

export interface Solution {
  position: string;
  firstWins: boolean;
  value?: bigint;
  /** Empty unless they came at no extra cost. */
  partValues: bigint[];
  moves: Move[];
  truncated: boolean;
  stall?: Move;
}

/** A position as rows of cells: Chomp's squares, or Nim's counters. */
export interface Layout {
  position: string;
  rows: number[];
  xor: number;
}

/** Both count from 1. */
export interface Place {
  row: number;
  column: number;
}

/** A legal move. `take` is 0 in Chomp. */
export interface Cell extends Place {
  take: number;
  after: Layout;
}

export interface Board extends Layout {
  cells: Cell[];
}

export interface BiteValue extends Place {
  value: bigint;
}

export interface Period {
  preperiod: bigint;
  period: bigint;
  saltus: bigint;
}

export interface Game {
  name: string;
  rule: string;
  example: string;
}

type BoardReply = { side: number } & ({ fits: false } | ({ fits: true } & Board));

export interface Replies {
  solve: Solution;
  value: { value: bigint };
  biteValues: { bites: BiteValue[] };
  sequence: { values: bigint[] };
  period: Period;
  games: { games: Game[] };
  chompBoard: BoardReply;
  nimBoard: BoardReply;
}

export type Query = keyof Replies;

export interface Request<Q extends Query = Query> {
  query: Q;
  text: string;
  misere: boolean;
}

/** In the order of sprague_status. */
export const STATUSES = ["ok", "bad input", "limit", "no memory", "cancelled", "file"] as const;

/** "crash" is a failure of the module or its worker, rather than a status. */
export type Cause = Exclude<(typeof STATUSES)[number], "ok"> | "crash";

export class Refusal extends Error {
  constructor(
    override readonly cause: Cause,
    message: string,
  ) {
    super(message);
  }

  static from(error: unknown): Refusal {
    return error instanceof Refusal ? error : new Refusal("crash", String(error));
  }
}

export type ToWorker = Request & { module: WebAssembly.Module };

export type FromWorker =
  | { kind: "progress"; fraction: number }
  | { kind: "reply"; reply: unknown }
  | { kind: "refusal"; cause: Cause; message: string };
