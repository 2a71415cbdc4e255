import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { fewestColours } from './fewest-colours.js';
import { BLANK, NONE } from './painting.js';
import { Saturation } from './saturation.js';

/** A vertex that the search has branched on. */
interface Choice {
  vertex: number;
  /** The latest that was tried. */
  colour: number;
  /** Whether a colour that no other vertex has was tried, and whether the choice has led to a solution. */
  triedUnused: boolean;
  solved: boolean;
}

/** Brélaz's order of vertices, on an explicit stack, so that no graph is too deep for it. */
function search(painting: Saturation, found: Solutions, probe: Probe): void {
  const stack: Choice[] = [];
  do {
    const vertex = painting.mostSaturated(probe);
    if (vertex !== NONE) stack.push({ vertex, colour: BLANK, triedUnused: false, solved: false });
    else if (found.add(painting.colourOf)) return;
    else for (const choice of stack) choice.solved = true;

    while (stack.length > 0 && !advance(painting, stack[stack.length - 1], probe)) stack.pop();
  } while (stack.length > 0);
}

/** Gives the vertex its next colour, or else leaves it blank and returns false. */
function advance(painting: Saturation, choice: Choice, probe: Probe): boolean {
  if (choice.colour !== BLANK) {
    painting.erase(choice.vertex);
    probe.undo(choice.vertex);
  }
  while (++choice.colour <= painting.colours) {
    const isUnused = painting.isUnused(choice.colour);
    // Unused colours are interchangeable: where one led to no solution, so would the others.
    if (isUnused && choice.triedUnused && !choice.solved) continue;
    if (!painting.fits(choice.vertex, choice.colour, probe)) continue;
    choice.triedUnused ||= isUnused;
    painting.paint(choice.vertex, choice.colour);
    probe.place(choice.vertex, choice.colour);
    return true;
  }
  return false;
}

const solver: Solver<'colouring'> = {
  name: 'dsatur',
  problem: 'colouring',
  idea: 'MRV with ties broken by degree, on an explicit stack. It skips dead ends that only swap colours.',
  solve(graph, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(new Saturation(graph), found, probe);
    return found.answer();
  },
  optimise: (graph, probe) => fewestColours(graph, 1, probe),
};

export default solver;
