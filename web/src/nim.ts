// Nim's wording, and its explanation: the heaps in binary, over their xor.
import { find, html } from "./dom.js";
import type { Skin } from "./match.js";
import type { Layout } from "./protocol.js";

export const nim: Skin = {
  name: "nim",
  rowsGoUp: false,
  readSize: (controls) => `nim ${controls.input("heaps").value}`,
  writeSize(controls, { rows }) {
    controls.input("heaps").value = rows.join(" ");
  },
  label: ({ row, take }) => `Take ${take} from heap ${row}`,
  recount: ({ row, take }) => `took ${take} from heap ${row}`,
  explain,
};

function explain(layout: Layout, preview: Layout | undefined): void {
  const { rows, xor } = preview ?? layout;
  const width = Math.max(4, ...layout.rows.map((heap) => heap.toString(2).length));
  const binary = (number: number) => Array.from(number.toString(2).padStart(width, "0"));
  const line = (name: string, number: number, changed: boolean) => {
    const digits = binary(number).map((digit, place) => {
      const kind = digit === "0" ? "zero" : binary(xor)[place] === "1" ? "odd" : "even";
      return html("span", { class: kind }, digit);
    });
    return html(
      "tr",
      { class: changed ? "changed" : "" },
      html("th", { scope: "row" }, name),
      html("td", {}, String(number)),
      html("td", { class: "bits" }, ...digits),
    );
  };
  const heaps = rows.map((heap, i) => line(`Heap ${i + 1}`, heap, heap !== layout.rows[i]));
  find(document, "#working tbody", HTMLElement).replaceChildren(...heaps);
  find(document, "#working tfoot", HTMLElement).replaceChildren(line("xor", xor, false));
  find(document, "#working caption", HTMLElement).textContent = preview
    ? "After this move"
    : "The heaps in binary";
}
