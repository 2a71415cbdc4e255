import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { BLANK, blankPainting, fits, type Painting } from './painting.js';

/** Vertex by vertex, and the recursion itself reports when to stop. */
function search(painting: Painting, vertex: number, found: Solutions, probe: Probe): boolean {
  if (vertex === painting.colourOf.length) return found.add(painting.colourOf);

  for (let colour = 1; colour <= painting.colours; colour++) {
    if (!fits(painting, vertex, colour, probe)) continue;
    painting.colourOf[vertex] = colour;
    probe.place(vertex, colour);
    if (search(painting, vertex + 1, found, probe)) return true;
    painting.colourOf[vertex] = BLANK;
    probe.undo(vertex);
  }
  return false;
}

const solver: Solver<'colouring'> = {
  name: 'boolean',
  problem: 'colouring',
  idea: 'The recursion returns whether to stop.',
  parent: 'naive',
  solve(graph, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(blankPainting(graph), 0, found, probe);
    return found.answer();
  },
};

export default solver;
