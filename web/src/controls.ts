// The switches and buttons beside a board.
import type { Player } from "./address.js";
import { find } from "./dom.js";

export interface Settings {
  first: Player;
  /** "moves", "values", or empty for no hints. */
  show: string;
  misere: boolean;
}

export class Controls {
  readonly undo: HTMLButtonElement;
  readonly form: HTMLFormElement;

  constructor(root: HTMLElement) {
    this.form = find(root, "form.controls", HTMLFormElement);
    this.undo = find(this.form, "[name=undo]", HTMLButtonElement);
  }

  read(): Settings {
    return {
      first: this.choice("first").value === "solver" ? "solver" : "you",
      show: this.choice("show").value,
      misere: this.input("misere").checked,
    };
  }

  write({ first, show, misere }: Settings): void {
    this.form.reset();
    this.choice("first").value = first;
    this.choice("show").value = show;
    this.input("misere").checked = misere;
  }

  input(name: string): HTMLInputElement {
    return find(this.form, `[name=${name}]`, HTMLInputElement);
  }

  private choice(name: string): RadioNodeList {
    return this.form.elements.namedItem(name) as RadioNodeList;
  }
}
