// A heap game's first values, as a chart and as numbers, with its period once that is proved.
import { html, svg } from "./dom.js";
import type { Period } from "./protocol.js";

const TICK_EVERY = 50;

function percent(part: number, whole: number): string {
  return `${(100 * part) / whole}%`;
}

export class SequenceFigure {
  readonly root: HTMLElement;
  private readonly verdict = html("p", { class: "period", role: "status" });
  private readonly bands = svg("g", { class: "bands" });
  private readonly numbers: HTMLElement[];

  constructor(
    game: string,
    private readonly values: bigint[],
  ) {
    this.numbers = values.map((value, heap) => html("li", { title: `heap ${heap}` }, `${value}`));
    this.root = html(
      "article",
      { class: "card sequence", "aria-live": "off" },
      html("h2", {}, "The values of ", html("code", {}, game), " in normal play"),
      this.verdict,
      this.chart(),
      html("h3", {}, `Heaps 0 to ${values.length - 1}`),
      html("ol", { class: "numbers", start: 0 }, ...this.numbers),
    );
  }

  showPeriod({ preperiod, period, saltus }: Period): void {
    const rise = saltus ? `, with values ${saltus} higher each time` : "";
    const fact = html("strong", {}, `Period ${period} from heap ${preperiod}`);
    this.verdict.append(fact, `${rise}. This is proved for every heap.`);
    const [first, length, heaps] = [Number(preperiod), Number(period), this.values.length];
    for (const number of this.numbers.slice(first, first + length)) number.className = "repeats";
    for (let heap = first; heap < heaps; heap += 2 * length) {
      const width = percent(Math.min(length, heaps - heap), heaps);
      this.bands.append(svg("rect", { x: percent(heap, heaps), width, height: "100%" }));
    }
  }

  showNoPeriod(reason: string): void {
    this.verdict.append(html("strong", {}, "No period is proved here."), html("samp", {}, reason));
  }

  /** Places are percentages, so that dots and labels keep their size on any screen. */
  private chart(): SVGElement {
    const heaps = this.values.length;
    const top = Math.max(1, ...this.values.map(Number));
    const x = (heap: number) => percent(heap + 0.5, heaps);
    const y = (value: number) => percent(top - value + top / 20, top + top / 10);
    const label = `Values against heap size, from 0 to ${top}`;
    const chart = svg("svg", { class: "chart", role: "img", "aria-label": label }, this.bands);
    for (const value of new Set([0, Math.round(top / 2), top]))
      chart.append(
        svg("line", { x2: "100%", y1: y(value), y2: y(value) }),
        svg("text", { class: "level", x: -8, y: y(value) }, String(value)),
      );
    for (let heap = 0; heap < heaps; heap += TICK_EVERY)
      chart.append(svg("text", { x: x(heap), y: "100%", dy: 16 }, String(heap)));
    chart.append(svg("text", { class: "level", x: "100%", y: "100%", dy: 12 }, "heap"));
    this.values.forEach((value, heap) =>
      chart.append(svg("circle", { cx: x(heap), cy: y(Number(value)), r: 2.25 })),
    );
    return chart;
  }
}
