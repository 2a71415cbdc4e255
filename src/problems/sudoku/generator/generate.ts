import { silentProbe } from '../../../core/probes.js';
import { Random } from '../../../core/random.js';
import bitmask from '../../../solvers/sudoku/bitmask.js';
import bitmaskMrv from '../../../solvers/sudoku/bitmask-mrv.js';
import { EMPTY } from '../../../solvers/sudoku/grid.js';
import { candidates, maskedGridOf } from '../../../solvers/sudoku/masked-grid.js';
import { formatCells, type Sudoku } from '../grid.js';
import { climb } from './climb.js';
import { dig, digitsOf, fullGrid, givensOf, uniquePuzzle, withCell } from './dig.js';
import {
  afterSingles,
  countSolutions,
  estimateReadingOrder,
  hardnessOf,
  isUnique,
  needsOver,
  sampleHardness,
  typicalSymmetry,
} from './measure.js';

export type Kind = 'easy' | 'unique' | 'hard' | 'extreme' | 'adversarial' | 'ambiguous' | 'unsolvable';

/** 30 of 81, as in a newspaper. */
const EASY_PERCENT_GIVEN = 37;
const HARD = { propagateNodes: 48, leastMrvNodes: 4_500, mostMrvNodes: 12_000, mrvSamples: 24 };
const EXTREME_PROPAGATE_NODES = 116;
const ADVERSARIAL_NODES = 50_000_000;
/** Ever better estimates screen a puzzle before its nodes are really counted. */
const ESTIMATE_WALKS = [200, 2_000, 20_000];
const AMBIGUOUS_MOST_SOLUTIONS = 1_000;
/** In smaller grids, singles see through nearly every wrong given. */
const SUBTLE_FROM_SIZE = 9;

interface Counted {
  puzzle: Sudoku;
  solutions: number;
}

/** One attempt at a puzzle. It may come to nothing. */
type Attempt = (size: number, random: Random) => Counted | undefined;

const ATTEMPTS: Record<Kind, Attempt> = { easy, unique, hard, extreme, adversarial, ambiguous, unsolvable };

/** A line `puzzle:solutions`. It depends on the arguments alone, so a set can be made in pieces and in any order. */
export function generateLine(kind: Kind, size: number, seed: number, position: number): string {
  const random = new Random(seed, position);
  while (true) {
    const made = ATTEMPTS[kind](size, random);
    if (made) return `${formatCells(made.puzzle.cells)}:${made.solutions}`;
  }
}

function easy(size: number, random: Random): Counted {
  const puzzle = dig(
    fullGrid(size, random),
    random.permutation(size * size),
    (dug) =>
      100 * givensOf(dug).length >= EASY_PERCENT_GIVEN * size * size &&
      afterSingles(dug)?.cells.includes(EMPTY) === false,
  );
  return { puzzle, solutions: 1 };
}

function unique(size: number, random: Random): Counted {
  return { puzzle: uniquePuzzle(fullGrid(size, random), random), solutions: 1 };
}

function hard(_size: number, random: Random): Counted {
  const puzzle = climb(HARD.propagateNodes, random, (found) => isMinimal(found) && isHardForMrv(found, random));
  return { puzzle: typicalSymmetry(bitmask, puzzle, random), solutions: 1 };
}

function extreme(_size: number, random: Random): Counted {
  return { puzzle: climb(EXTREME_PROPAGATE_NODES, random, isMinimal), solutions: 1 };
}

function isMinimal(puzzle: Sudoku): boolean {
  return givensOf(puzzle).every((cell) => !isUnique(withCell(puzzle, cell, EMPTY)));
}

/** There is an upper bound too, since the set is part of the default run. */
function isHardForMrv(puzzle: Sudoku, random: Random): boolean {
  let total = 0;
  for (let sample = 0; sample < HARD.mrvSamples; sample++) total += sampleHardness(bitmaskMrv, puzzle, random);
  const mean = Math.floor(total / HARD.mrvSamples);
  return mean >= hardnessOf(HARD.leastMrvNodes) && mean <= hardnessOf(HARD.mostMrvNodes);
}

/**
 * Digging in reading order leaves the givens at the bottom, where that search meets them last. The digits are labelled
 * so that the first row of the solution descends, which is the order that it tries last.
 */
function adversarial(size: number, random: Random): Counted | undefined {
  const grid = fullGrid(size, random);
  const relabelled = { ...grid, cells: grid.cells.map((digit) => size - grid.cells.indexOf(digit)) };
  const puzzle = dig(relabelled, givensOf(grid), isUnique);
  const likely = ESTIMATE_WALKS.every(
    (walks) => estimateReadingOrder(puzzle, walks, random) > ADVERSARIAL_NODES * 1.25,
  );
  return likely && needsOver(ADVERSARIAL_NODES, bitmask, puzzle) ? { puzzle, solutions: 1 } : undefined;
}

/** A unique puzzle, less one given. */
function ambiguous(size: number, random: Random): Counted | undefined {
  const { puzzle: whole } = unique(size, random);
  for (const cell of random.shuffle(givensOf(whole))) {
    const puzzle = withCell(whole, cell, EMPTY);
    const solutions = countSolutions(puzzle, AMBIGUOUS_MOST_SOLUTIONS + 1) ?? 0;
    if (solutions > 1 && solutions <= AMBIGUOUS_MOST_SOLUTIONS) return { puzzle, solutions };
  }
  return undefined;
}

/** A unique puzzle, and one more given that fits its cell but is not the solution's. */
function unsolvable(size: number, random: Random): Counted | undefined {
  const solution = fullGrid(size, random);
  const sound = uniquePuzzle(solution, random);
  const grid = maskedGridOf(sound);
  for (const cell of random.permutation(size * size)) {
    if (sound.cells[cell] !== EMPTY) continue;
    const wrong = candidates(grid, cell, silentProbe) & ~(1 << solution.cells[cell]);
    for (const digit of random.shuffle(digitsOf(wrong, size))) {
      const puzzle = withCell(sound, cell, digit);
      if (size < SUBTLE_FROM_SIZE || afterSingles(puzzle)) return { puzzle, solutions: 0 };
    }
  }
  return undefined;
}
