// The rules and a breadth-first search, written apart from the game's.

const JOINS = {
  classic: () => true,
  adjacent: (from, to) => from === "B" || to === "B",
  cyclic: (from, to) => ["AB", "BC", "CA"].includes(from + to),
};

/** A shortest list of moves from a state's position to its goal. */
export function shortestRoute({ position, goal, start, rules, pegs }) {
  const letters = [..."ABCD".slice(0, pegs)];
  const isGoal = (here) => (goal === "any" ? /^(.)\1*$/.test(here) && here[0] !== start.at(-1) : here === goal);
  const routes = new Map([[position, []]]);
  for (const [here, route] of routes) {
    if (isGoal(here)) return route;
    for (const from of letters.filter((peg) => here.includes(peg))) {
      const disk = here.indexOf(from);
      for (const to of letters.filter((peg) => !here.slice(0, disk + 1).includes(peg) && JOINS[rules](from, peg))) {
        const next = here.slice(0, disk) + to + here.slice(disk + 1);
        if (!routes.has(next)) routes.set(next, [...route, from + to]);
      }
    }
  }
  throw new Error("The goal cannot be reached");
}
