// A local search for 9x9 puzzles that are hard for `propagate` under any symmetry.
//
// It keeps a pool of unique puzzles, takes the most promising, and adds those that differ from it by one moved given.
// Hardness can only be sampled, one random symmetry at a time, so a puzzle is sampled again each time it comes out on
// top: luck wears off, and little work goes into easy puzzles.

import { silentProbe } from '../../../core/probes.js';
import type { Random } from '../../../core/random.js';
import { countBits, lowestBit } from '../../../solvers/bits.js';
import { EMPTY } from '../../../solvers/sudoku/grid.js';
import { candidates, maskedGridOf } from '../../../solvers/sudoku/masked-grid.js';
import propagate from '../../../solvers/sudoku/propagate.js';
import type { Sudoku } from '../grid.js';
import { fullGrid, givensOf, uniquePuzzle, withCell } from './dig.js';
import { afterSingles, copyOf, DOUBLING, hardnessOf, isUnique, sampleHardness } from './measure.js';

const SIZE = 9;
const POOL_SIZE = 64;
/** A search that has not got there by now is on a low hill, and starts afresh. */
const STEPS_TO_RESTART = 10_000;
const SAMPLES_TO_EXPAND = 4;
/** From here on, one more sample hardly changes a rank. */
const SAMPLES_TO_SETTLE = 12;
const SAMPLES_TO_ACCEPT = 64;
/** How far the sum of a puzzle's samples may fall short of the target before sampling pauses. */
const PATIENCE = 2 * DOUBLING;

/** What each feature adds to a rank, on the scale of hardness. Found by trial. */
const WEIGHT = { candidate: 8, cellOfTwo: -24, alignedPair: -64, given: 32 };

interface Entry {
  puzzle: Sudoku;
  /** The givens not yet moved. */
  unmoved: number[];
  promise: number;
  samples: number;
  totalHardness: number;
  rank: number;
}

/** Of each cell: the four others of its box that share its row or its column. */
const ALIGNED: number[][] = Array.from({ length: SIZE * SIZE }, (_, cell) => {
  const [row, column] = [Math.floor(cell / SIZE), cell % SIZE];
  const turn = (line: number, by: number): number => line - (line % 3) + ((line + by) % 3);
  return [1, 2].flatMap((by) => [row * SIZE + turn(column, by), turn(row, by) * SIZE + column]);
});

/** The first puzzle found that is `acceptable`, and on which `propagate` needs a geometric mean of `nodes` or more. */
export function climb(nodes: number, random: Random, acceptable: (puzzle: Sudoku) => boolean): Sudoku {
  while (true) {
    for (const puzzle of hardPuzzles(hardnessOf(nodes), random)) {
      if (acceptable(puzzle)) return puzzle;
    }
  }
}

function* hardPuzzles(target: number, random: Random): Generator<Sudoku> {
  const seen = new Set<string>();
  let pool = [entryOf(uniquePuzzle(fullGrid(SIZE, random), random), random)];

  for (let step = 0; step < STEPS_TO_RESTART && pool.length > 0; step++) {
    const best = pool.reduce((leader, entry) => (entry.rank > leader.rank ? entry : leader));
    if (best.samples < SAMPLES_TO_SETTLE) sample(best, random);
    if (reaches(best, target, random)) yield best.puzzle;
    if (best.samples < SAMPLES_TO_EXPAND) continue;

    const given = best.unmoved.pop();
    if (given === undefined) {
      pool = pool.filter((entry) => entry !== best);
      continue;
    }
    for (const puzzle of neighbours(best.puzzle, given)) {
      const key = puzzle.cells.join('');
      if (seen.has(key)) continue;
      seen.add(key);
      pool.push(entryOf(puzzle, random));
    }
    if (pool.length > 2 * POOL_SIZE) pool = pool.sort((a, b) => b.rank - a.rank).slice(0, POOL_SIZE);
  }
}

function entryOf(puzzle: Sudoku, random: Random): Entry {
  const unmoved = random.shuffle(givensOf(puzzle));
  const entry = { puzzle, unmoved, promise: promiseOf(puzzle), samples: 0, totalHardness: 0, rank: 0 };
  sample(entry, random);
  return entry;
}

function sample(entry: Entry, random: Random): void {
  entry.totalHardness += sampleHardness(propagate, entry.puzzle, random);
  entry.samples++;
  entry.rank = Math.floor(entry.totalHardness / entry.samples) + entry.promise;
}

/** Samples for as long as the puzzle keeps up with the target. True at most once for a puzzle. */
function reaches(entry: Entry, target: number, random: Random): boolean {
  while (entry.samples < SAMPLES_TO_ACCEPT && entry.totalHardness + PATIENCE >= target * entry.samples) {
    sample(entry, random);
    if (entry.samples === SAMPLES_TO_ACCEPT) return entry.totalHardness >= target * entry.samples;
  }
  return false;
}

/**
 * A guide that has no noise. Hard puzzles keep many candidates after singles, have few cells with just two, and spread
 * their givens over the lines of each box. A given counts in favour, as puzzles with few have few neighbours.
 */
function promiseOf(puzzle: Sudoku): number {
  let promise = 0;
  for (const mask of afterSingles(puzzle)?.masks ?? []) {
    const digits = countBits(mask);
    promise += digits * WEIGHT.candidate + (digits === 2 ? WEIGHT.cellOfTwo : 0);
  }
  for (const cell of givensOf(puzzle)) promise += WEIGHT.given + (alignedGivens(puzzle, cell) * WEIGHT.alignedPair) / 2;
  return promise;
}

function alignedGivens({ cells }: Sudoku, cell: number): number {
  let givens = 0;
  for (const other of ALIGNED[cell]) givens += Math.sign(cells[other]);
  return givens;
}

/** The unique puzzles in which this given is dropped, changed, or traded for one that is aligned with no other. */
function neighbours(puzzle: Sudoku, given: number): Sudoku[] {
  const trial = withCell(puzzle, given, EMPTY);
  if (isUnique(trial)) return [trial];

  const grid = maskedGridOf(trial);
  const found: Sudoku[] = [];
  for (let cell = 0; cell < trial.cells.length; cell++) {
    if (trial.cells[cell] !== EMPTY || (cell !== given && alignedGivens(trial, cell) > 0)) continue;
    for (let untried = candidates(grid, cell, silentProbe); untried !== 0; untried &= untried - 1) {
      trial.cells[cell] = lowestBit(untried);
      if (trial.cells[cell] !== puzzle.cells[cell] && isUnique(trial)) found.push(copyOf(trial));
    }
    trial.cells[cell] = EMPTY;
  }
  return found;
}
