// What a link holds, as in #view=chomp&position=chomp+5/5/3&turn=solver&show=moves&misere=on

export type Player = "you" | "solver";

export interface Address {
  view: string;
  /** Empty for the view's default. */
  position: string;
  misere: boolean;
  turn?: Player;
  show?: string;
}

export interface View {
  /** Starts afresh from a link. */
  open(address: Address): void;
  /** Goes on from where it was left. */
  resume(): void;
}

export function readAddress(): Address {
  const fields = new URLSearchParams(location.hash.slice(1));
  return {
    view: fields.get("view") ?? (fields.has("position") ? "solve" : "chomp"),
    position: fields.get("position") ?? "",
    misere: fields.get("misere") === "on",
    turn: fields.get("turn") === "solver" ? "solver" : "you",
    show: fields.get("show") ?? "",
  };
}

export function linkTo({ view, position, misere, turn, show }: Address): string {
  const fields = new URLSearchParams({ view, position });
  if (turn === "solver") fields.set("turn", turn);
  if (show) fields.set("show", show);
  if (misere) fields.set("misere", "on");
  return `#${fields.toString().replaceAll("%2F", "/")}`;
}

export function writeAddress(address: Address): void {
  history.replaceState(null, "", linkTo(address));
}
