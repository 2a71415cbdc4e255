import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { BLANK, blankPainting, fits, type Painting } from './painting.js';

/** The stack holds the colour of each vertex so far, which says where the loop of that vertex is to go on. */
function search(painting: Painting, found: Solutions, probe: Probe): void {
  const stack: number[] = [];
  let vertex = 0;
  let colour = 1;

  while (true) {
    if (vertex === painting.colourOf.length) {
      if (found.add(painting.colourOf)) return;
    } else {
      while (colour <= painting.colours && !fits(painting, vertex, colour, probe)) colour++;
      if (colour <= painting.colours) {
        painting.colourOf[vertex] = colour;
        probe.place(vertex, colour);
        stack.push(colour);
        vertex++;
        colour = 1;
        continue;
      }
    }

    const previous = stack.pop();
    if (previous === undefined) return;
    vertex--;
    painting.colourOf[vertex] = BLANK;
    probe.undo(vertex);
    colour = previous + 1;
  }
}

const solver: Solver<'colouring'> = {
  name: 'stack',
  problem: 'colouring',
  idea: 'A loop and an explicit stack in place of recursion.',
  parent: 'boolean',
  solve(graph, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(blankPainting(graph), found, probe);
    return found.answer();
  },
};

export default solver;
