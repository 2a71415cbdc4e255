import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { blankPainting, fits, type Painting } from './painting.js';

/** Each branch gets a painting of its own, so there is nothing to restore. The graph never changes, and is shared. */
function search(painting: Painting, vertex: number, found: Solutions, probe: Probe): boolean {
  if (vertex === painting.colourOf.length) return found.add(painting.colourOf);

  for (let colour = 1; colour <= painting.colours; colour++) {
    if (!fits(painting, vertex, colour, probe)) continue;
    const branch = { colours: painting.colours, neighbours: painting.neighbours, colourOf: painting.colourOf.slice() };
    branch.colourOf[vertex] = colour;
    probe.place(vertex, colour);
    if (search(branch, vertex + 1, found, probe)) return true;
    probe.undo(vertex);
  }
  return false;
}

const solver: Solver<'colouring'> = {
  name: 'copy',
  problem: 'colouring',
  idea: 'Copies the state at each branch in place of restoring it.',
  parent: 'boolean',
  solve(graph, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(blankPainting(graph), 0, found, probe);
    return found.answer();
  },
};

export default solver;
