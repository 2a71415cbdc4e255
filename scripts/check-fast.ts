// Checks the Sudoku and SAT solvers `fast` at a scale that is too slow for the test suite.
//   npm run check:fast -- [tricky] [corpora] [serg] [random] [sat]     (by default, all)
// The first three need third-party test data, in the folder that BENCH_SHARED_DIR names. `sat` needs minisat, picosat
// and cadical.
import './build-kernels.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../src/core/errors.js';
import { CountingProbe, NodeLimitReached, silentProbe } from '../src/core/probes.js';
import { Random } from '../src/core/random.js';
import type { Answer } from '../src/core/solver.js';
import { formatCells, parseGrid, type Sudoku, sudokuOf } from '../src/problems/sudoku/grid.js';
import { findClash, verifySudoku } from '../src/problems/sudoku/rules.js';
import { randomSymmetry } from '../src/problems/sudoku/symmetry.js';
import bitmaskMrv from '../src/solvers/sudoku/bitmask-mrv.js';
import dlx from '../src/solvers/sudoku/dlx.js';

const { default: fast } = await import('../src/solvers/sudoku/fast.js');
const { checkSat } = await import('./sat/check.js');

const SYMMETRIES = 10_000;
const TRICKY_LIMIT_MS = 50;
const RANDOM_GRIDS = 100_000;
const REFERENCE_MAX_NODES = 1_000_000;
const UNIQUE_CORPORA = ['easy50', 'top95', 'top1465', 'hardest1106', 'hardest11plus', '17clue', 'diabolical'];

function copyOf(puzzle: Sudoku): Sudoku {
  return { ...puzzle, cells: puzzle.cells.slice() };
}

/** Throws unless `fast` finds `count` solutions and returns a right one. */
function expectCount(puzzle: Sudoku, maxSolutions: number, count: number): Answer {
  const answer = fast.solve(copyOf(puzzle), maxSolutions, silentProbe);
  let fault: string | undefined;
  if (answer.count !== count) fault = `${answer.count} solutions, not ${count}`;
  else if (count > 0) fault = verifySudoku(puzzle, answer.solution ?? []);
  if (fault) throw new Error(`${formatCells(puzzle.cells)}, stopping at ${maxSolutions}: ${fault}`);
  return answer;
}

/** Each puzzle of a file, with the field that follows it. */
function readPuzzles(...path: string[]): { puzzle: Sudoku; next: string }[] {
  const folder = process.env.BENCH_SHARED_DIR;
  if (!folder) throw new UsageError('Set BENCH_SHARED_DIR to the folder that holds corpora/ and reference/');
  const matches = readFileSync(join(folder, ...path), 'utf8').matchAll(/^(?:\w{12} )?([\d.]{81})[,:]?(\w*)/gm);
  const puzzles = Array.from(matches, ([, line, next]) => ({ puzzle: parseGrid(line), next }));
  if (puzzles.length === 0) throw new UsageError(`${join(folder, ...path)} holds no puzzle`);
  return puzzles;
}

/** The count of `bitmask-mrv`, or nothing if it passes its node limit. */
function referenceCount(puzzle: Sudoku, maxSolutions: number): number | undefined {
  if (findClash(puzzle, puzzle.cells)) return 0;
  try {
    return bitmaskMrv.solve(copyOf(puzzle), maxSolutions, new CountingProbe(REFERENCE_MAX_NODES)).count;
  } catch (error) {
    if (error instanceof NodeLimitReached) return undefined;
    throw error;
  }
}

function checkTricky(): void {
  const random = new Random(1);
  for (const { puzzle, next } of readPuzzles('reference', 'tricky.csv')) {
    const known = next === 'invalid' ? 0 : Number(next);
    let slowest = 0;
    let mostNodes = 0;
    for (let turn = 0; turn < SYMMETRIES; turn++) {
      const symmetry = randomSymmetry(puzzle, random);
      for (const maxSolutions of [1, 2]) {
        const start = performance.now();
        const { nodes = 0 } = expectCount(symmetry, maxSolutions, Math.min(known, maxSolutions));
        slowest = Math.max(slowest, performance.now() - start);
        mostNodes = Math.max(mostNodes, nodes);
      }
    }
    const worst = `${formatCells(puzzle.cells)}: at most ${mostNodes} nodes and ${slowest.toFixed(1)} ms`;
    if (slowest > TRICKY_LIMIT_MS) throw new Error(worst);
    console.log(`${worst} in ${SYMMETRIES} symmetries`);
  }
}

function checkCorpus(file: string, countOf: (puzzle: Sudoku, next: string) => number): void {
  const puzzles = readPuzzles('corpora', file);
  for (const { puzzle, next } of puzzles) {
    const count = countOf(puzzle, next);
    for (const maxSolutions of [1, 2, Infinity]) expectCount(puzzle, maxSolutions, Math.min(count, maxSolutions));
  }
  console.log(`${file}: ${puzzles.length} right`);
}

function checkCorpora(): void {
  for (const name of UNIQUE_CORPORA) checkCorpus(`${name}.txt`, () => 1);
  checkCorpus('kaggle10k.csv', () => 1);
  checkCorpus('tdoku-tests.txt', (_, next) => Number(next));
}

/** The set states no counts, only that each puzzle has several solutions. */
function checkSerg(): void {
  checkCorpus('serg.txt', (puzzle) => dlx.solve(copyOf(puzzle), Infinity, silentProbe).count);
}

/** Some cells of a full grid. In every other one a given is then changed, nearly always to a digit that fits. */
function randomGrid(random: Random): Sudoku {
  const seed = sudokuOf(new Uint8Array(81));
  // The three boxes of a diagonal share no line, and can always be completed.
  for (const corner of [0, 30, 60]) {
    for (const [at, digit] of random.permutation(9).entries()) {
      seed.cells[corner + 9 * Math.floor(at / 3) + (at % 3)] = digit + 1;
    }
  }
  const full = Uint8Array.from(bitmaskMrv.solve(seed, 1, silentProbe).solution ?? []);
  const puzzle = sudokuOf(new Uint8Array(81));
  const givens = random.permutation(81).slice(0, 17 + random.below(34));
  for (const cell of givens) puzzle.cells[cell] = full[cell];
  if (random.below(2) === 0) {
    for (const cell of givens.slice(0, 5)) {
      for (const digit of random.permutation(9)) {
        puzzle.cells[cell] = digit + 1;
        if (digit + 1 !== full[cell] && !findClash(puzzle, puzzle.cells)) return randomSymmetry(puzzle, random);
      }
      if (cell !== givens[4]) puzzle.cells[cell] = full[cell];
    }
  }
  return randomSymmetry(puzzle, random);
}

function checkRandom(): void {
  const tally = { clashing: 0, unsolvable: 0, unique: 0, ambiguous: 0, skipped: 0 };
  for (let index = 0; index < RANDOM_GRIDS; index++) {
    const puzzle = randomGrid(new Random(index));
    const most = puzzle.cells.filter(Boolean).length >= 30 ? Infinity : 2;
    const count = referenceCount(puzzle, most);
    if (count === undefined) {
      tally.skipped++;
      continue;
    }
    for (const maxSolutions of new Set([1, 2, most])) expectCount(puzzle, maxSolutions, Math.min(count, maxSolutions));
    if (count > 0) tally[count === 1 ? 'unique' : 'ambiguous']++;
    else tally[findClash(puzzle, puzzle.cells) ? 'clashing' : 'unsolvable']++;
  }
  console.log(`${RANDOM_GRIDS} random grids, no disagreement with bitmask-mrv:`, tally);
}

const CHECKS = new Map(
  Object.entries({ tricky: checkTricky, corpora: checkCorpora, serg: checkSerg, random: checkRandom, sat: checkSat }),
);

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : CHECKS.keys()) {
    const check = CHECKS.get(name);
    if (!check) throw new UsageError(`No check is named "${name}". Choose from: ${[...CHECKS.keys()].join(', ')}`);
    check();
  }
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
