import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { BLANK, blankPainting, fits, NONE, type Painting } from './painting.js';

/** Minimum remaining values: branch where there is least choice, and so meet dead ends early. */
function search(painting: Painting, found: Solutions, probe: Probe): boolean {
  const vertex = mostConstrained(painting, probe);
  if (vertex === NONE) return found.add(painting.colourOf);

  for (let colour = 1; colour <= painting.colours; colour++) {
    if (!fits(painting, vertex, colour, probe)) continue;
    painting.colourOf[vertex] = colour;
    probe.place(vertex, colour);
    if (search(painting, found, probe)) return true;
    painting.colourOf[vertex] = BLANK;
    probe.undo(vertex);
  }
  return false;
}

/** The first of the blank vertices with the fewest legal colours, or NONE. */
function mostConstrained(painting: Painting, probe: Probe): number {
  probe.scan();
  let best = NONE;
  let fewest = painting.colours + 1;
  for (let vertex = 0; vertex < painting.colourOf.length && fewest > 0; vertex++) {
    if (painting.colourOf[vertex] !== BLANK) continue;
    let legal = 0;
    for (let colour = 1; colour <= painting.colours; colour++) {
      if (fits(painting, vertex, colour, probe)) legal++;
    }
    if (legal < fewest) {
      best = vertex;
      fewest = legal;
    }
  }
  return best;
}

const solver: Solver<'colouring'> = {
  name: 'mrv',
  problem: 'colouring',
  idea: 'Minimum remaining values (MRV): takes the vertex with the fewest legal colours.',
  parent: 'boolean',
  solve(graph, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(blankPainting(graph), found, probe);
    return found.answer();
  },
};

export default solver;
