import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { lowestBit, WORD_BITS } from '../bits.js';
import { Solutions } from '../solutions.js';
import { blankMaskedPainting, candidates, erase, type MaskedPainting, paint } from './masked-painting.js';

/** Vertex by vertex, trying only the colours that its mask allows. */
function search(painting: MaskedPainting, vertex: number, found: Solutions, probe: Probe): boolean {
  if (vertex === painting.colourOf.length) return found.add(painting.colourOf);

  for (let untried = candidates(painting, vertex, probe); untried !== 0; untried &= untried - 1) {
    const colour = lowestBit(untried) + 1;
    const mark = paint(painting, vertex, colour);
    probe.place(vertex, colour);
    if (search(painting, vertex + 1, found, probe)) return true;
    erase(painting, vertex, mark);
    probe.undo(vertex);
  }
  return false;
}

const solver: Solver<'colouring'> = {
  name: 'bitmask',
  problem: 'colouring',
  idea: 'Keeps the legal colours of each vertex as a bit mask.',
  parent: 'boolean',
  supports: ({ colours }) => colours <= WORD_BITS,
  solve(graph, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(blankMaskedPainting(graph), 0, found, probe);
    return found.answer();
  },
};

export default solver;
