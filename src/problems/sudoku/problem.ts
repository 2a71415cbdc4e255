import type { Definition } from '../../core/definition.js';
import { LADDER } from '../../solvers/ladder.js';
import { sudokuSolvers } from '../../solvers/sudoku/index.js';
import { cases } from './cases.js';
import { constraints } from './constraints.js';
import { drawSudoku } from './draw.js';
import { notation } from './formats/notation.js';
import { generator } from './generator/kinds.js';
import { cellName, formatCells, parseGrid, type Sudoku, SYMBOLS } from './grid.js';
import { options } from './options.js';
import { programs } from './programs.js';
import { sets } from './sets.js';
import { randomSymmetry } from './symmetry.js';
import { findClash, verifySudoku } from './verify.js';

const sudoku: Definition<Sudoku> = {
  isBundled: true,
  name: 'sudoku',
  title: 'Sudoku',
  noun: 'puzzle',
  sizeLabel: 'size',

  parse: parseGrid,
  size: ({ size }) => size,
  givens: ({ cells }) => cells.reduce((givens, value) => givens + Math.sign(value), 0),
  clash(puzzle) {
    const clash = findClash(puzzle, puzzle.cells);
    return clash && `${clash} of a ${puzzle.size}x${puzzle.size} grid`;
  },
  symmetry: (puzzle, random) => formatCells(randomSymmetry(puzzle, random).cells),

  constraints,
  verify: verifySudoku,
  formatSolution: formatCells,
  parseSolution: (word, { cells }) =>
    word.length === cells.length && /^[\dA-P.]+$/i.test(word)
      ? Array.from(word.toUpperCase(), (symbol) => Math.max(0, SYMBOLS.indexOf(symbol)))
      : undefined,

  draw: drawSudoku,
  layout: ({ cells, ...shape }) => ({ kind: 'grid', ...shape, givens: [...cells], symbols: SYMBOLS }),
  describe: ({ size }, cell, digit) => `${cellName(size, cell)} = ${SYMBOLS[digit]}`,

  solvers: sudokuSolvers,
  laterSolvers: ['sat'],
  defaultSolvers: [...LADDER, 'fast'],
  checkers: ['fast', 'propagate', 'dlx'],
  // From this size on, some puzzles keep `propagate` and `dlx` busy for minutes.
  firstChecker: ({ size }) => (size >= 16 ? 'sat' : undefined),

  sets,
  isReleased: true,
  defaultSets: ['easy', 'hard'],
  cases,
  programs,
  notation,
  generator,
  options,
  bySize: (puzzles) => puzzles.some(({ input }) => input.length !== puzzles[0].input.length),
};

export default sudoku;
