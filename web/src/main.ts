// Starts the library twice: here for the rules, which are instant, and in a worker for solving.
import { Activity } from "./activity.js";
import { type View, readAddress } from "./address.js";
import { Box } from "./box.js";
import { chomp } from "./chomp.js";
import { find } from "./dom.js";
import { Library, fetchModule } from "./library.js";
import { Match } from "./match.js";
import { nim } from "./nim.js";
import { Solver } from "./solver.js";

const section = (name: string) => find(document, `#${name}`, HTMLElement);
const tab = (name: string) => find(document, `nav [value=${name}]`, HTMLButtonElement);

function connect(views: Map<string, View>, activity: Activity): void {
  const reveal = (chosen: string) => {
    for (const name of views.keys()) {
      section(name).hidden = name !== chosen;
      tab(name).ariaCurrent = String(name === chosen);
    }
    activity.moveInto(section(chosen), () => views.get(chosen)?.resume());
  };
  for (const [name, view] of views)
    tab(name).onclick = () => {
      reveal(name);
      view.resume();
    };
  const followLink = () => {
    const address = readAddress();
    const name = views.has(address.view) ? address.view : "solve";
    reveal(name);
    views.get(name)?.open(address);
  };
  addEventListener("hashchange", followLink);
  followLink();
}

try {
  const module = await fetchModule();
  const rules = await Library.start(module, () => undefined);
  const activity = new Activity(new Solver(module));
  const { games } = rules.ask({ query: "games", text: "", misere: false });
  const views = new Map<string, View>([
    ["chomp", new Match(section("chomp"), chomp, rules, activity)],
    ["nim", new Match(section("nim"), nim, rules, activity)],
    ["solve", new Box(section("solve"), games, activity)],
  ]);
  connect(views, activity);
  section("loading").hidden = true;
} catch (error) {
  section("loading").textContent = `The solver could not be loaded. ${String(error)}`;
}
