import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { countBits, lowestBit, WORD_BITS } from '../bits.js';
import { Solutions } from '../solutions.js';
import { blankMaskedPainting, candidates, erase, type MaskedPainting, paint } from './masked-painting.js';
import { BLANK, NONE } from './painting.js';

/** Minimum remaining values: branch where there is least choice, and so meet dead ends early. */
function search(painting: MaskedPainting, found: Solutions, probe: Probe): boolean {
  const vertex = mostConstrained(painting, probe);
  if (vertex === NONE) return found.add(painting.colourOf);

  for (let untried = candidates(painting, vertex, probe); untried !== 0; untried &= untried - 1) {
    const colour = lowestBit(untried) + 1;
    const mark = paint(painting, vertex, colour);
    probe.place(vertex, colour);
    if (search(painting, found, probe)) return true;
    erase(painting, vertex, mark);
    probe.undo(vertex);
  }
  return false;
}

/** The first of the blank vertices with the fewest legal colours, or NONE. */
function mostConstrained(painting: MaskedPainting, probe: Probe): number {
  probe.scan();
  let best = NONE;
  let fewest = painting.colours + 1;
  for (let vertex = 0; vertex < painting.colourOf.length && fewest > 0; vertex++) {
    if (painting.colourOf[vertex] !== BLANK) continue;
    const legal = countBits(candidates(painting, vertex, probe));
    if (legal < fewest) {
      best = vertex;
      fewest = legal;
    }
  }
  return best;
}

const solver: Solver<'colouring'> = {
  name: 'bitmask-mrv',
  problem: 'colouring',
  idea: 'Takes the vertex with the fewest legal colours, counted from the masks.',
  parent: 'bitmask',
  supports: ({ colours }) => colours <= WORD_BITS,
  solve(graph, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(blankMaskedPainting(graph), found, probe);
    return found.answer();
  },
};

export default solver;
