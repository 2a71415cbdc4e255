import { UsageError } from '../../../core/errors.js';
import { DEFAULT_SEED } from '../../../core/option.js';
import type { Generator } from '../../../core/reader.js';
import type { SudokuOptions } from '../options.js';
import type { Kind } from './generate.js';

/** The kinds of puzzle that can be generated. Those whose hardness is stated in nodes exist at 9x9 only. */
const KINDS: Record<Kind, { anySize: boolean; description: string }> = {
  easy: { anySize: true, description: 'One solution, and singles suffice' },
  unique: { anySize: true, description: 'One solution, and as few givens as random digging leaves' },
  hard: { anySize: false, description: 'One solution, minimal, and hard under any symmetry' },
  extreme: { anySize: false, description: 'One solution, minimal, and hard even with propagation' },
  adversarial: { anySize: false, description: 'One solution, and over 50M nodes in reading order' },
  ambiguous: { anySize: true, description: 'Several solutions, counted exactly' },
  unsolvable: { anySize: true, description: 'No solution, yet no givens clash' },
};

const STANDARD_SIZE = 9;

export const generator: Generator = {
  kinds: Object.fromEntries(
    Object.entries(KINDS).map(([kind, { anySize, description }]) => [
      kind,
      anySize ? description : `${description} (9x9 only)`,
    ]),
  ),

  async open(kind: Kind, { seed = DEFAULT_SEED, size = STANDARD_SIZE }: SudokuOptions) {
    if (size !== STANDARD_SIZE && !KINDS[kind].anySize) {
      const others = Object.entries(KINDS).flatMap(([name, { anySize }]) => (anySize ? name : []));
      throw new UsageError(`${kind} puzzles are 9x9 only. With --size ${size}, choose from: ${others.join(', ')}.`);
    }
    const { generateLine } = await import('./generate.js');
    return {
      options: { seed, size },
      about: `${KINDS[kind].description}. Each line is puzzle:solutions.`,
      line: (position) => generateLine(kind, size, seed, position),
    };
  },
};
