import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { BLANK, blankPainting, fits, type Painting } from './painting.js';

/** Vertex by vertex. A call returns nothing, so its caller looks at what has been found to learn how it went. */
function search(painting: Painting, vertex: number, found: Solutions, probe: Probe): void {
  if (vertex === painting.colourOf.length) {
    found.add(painting.colourOf);
    return;
  }

  for (let colour = 1; colour <= painting.colours; colour++) {
    if (!fits(painting, vertex, colour, probe)) continue;
    painting.colourOf[vertex] = colour;
    probe.place(vertex, colour);
    search(painting, vertex + 1, found, probe);
    if (found.enough) return;
    painting.colourOf[vertex] = BLANK;
    probe.undo(vertex);
  }
}

const solver: Solver<'colouring'> = {
  name: 'naive',
  problem: 'colouring',
  idea: 'Tries each colour on the next vertex, and looks at shared state to learn whether it is done.',
  solve(graph, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(blankPainting(graph), 0, found, probe);
    return found.answer();
  },
};

export default solver;
