import type { ProblemDefinition } from '../../core/definition.js';
import { Random } from '../../core/random.js';
import { LADDER } from '../../solvers/ladder.js';
import { sudokuSolvers } from '../../solvers/sudoku/index.js';
import { cases } from './cases.js';
import { functions } from './functions.js';
import { generator } from './generator/kinds.js';
import { cellName, drawSudoku, formatCells, parseGrid, type Sudoku, SYMBOLS } from './grid.js';
import { options } from './options.js';
import { programs } from './programs.js';
import { constraints, findClash, verifySudoku } from './rules.js';
import { sets } from './sets.js';
import { randomSymmetry } from './symmetry.js';
import { view } from './view.js';

/** Several lines, or too many digits and blanks for a word, unless it ends like a file's name. */
function isPasted(argument: string): boolean {
  const cells = argument.replace(/[^\d.*_?xX-]/g, '').length;
  const isMostlyCells = cells >= Math.max(12, argument.replace(/[\W_]/g, '').length / 2);
  return argument.includes('\n') || (isMostlyCells && !/\.[a-z]*[a-wyz][a-z]+$/.test(argument));
}

const sudoku: ProblemDefinition<Sudoku> & { files: { options: typeof options } } = {
  name: 'sudoku',
  title: 'Sudoku',
  noun: 'puzzle',

  parse: parseGrid,
  verify: verifySudoku,
  constraints,
  symmetry: (puzzle, random) => formatCells(randomSymmetry(puzzle, Random.over(random)).cells),
  draw: (puzzle, cells: number[]) => drawSudoku(puzzle, cells),
  describe: ({ size }, cell, digit) => `${cellName(size, cell)} = ${SYMBOLS[digit]}`,

  sets,
  solvers: sudokuSolvers,
  picks: {
    sets: ['easy', 'hard'],
    solvers: [...LADDER, 'fast'],
    // From 16x16 on, some puzzles keep `propagate` and `dlx` busy for minutes.
    checkers: ({ size }) => [...(size >= 16 ? ['sat'] : []), 'fast', 'propagate', 'dlx'],
    cases,
    replay: { instance: 'easy/10', solvers: ['naive', 'mrv'], others: ['bitmask', 'propagate', 'dlx'] },
  },

  sizing: { label: 'size', of: ({ size }) => size, apart: 'if-mixed' },
  variables: {
    of: ({ size, cells }) => ({ count: cells.length, range: [1, size], givens: cells, isComplete: true }),
    clash(puzzle) {
      const clash = findClash(puzzle, puzzle.cells);
      return clash && `${clash} of a ${puzzle.size}x${puzzle.size} grid`;
    },
  },
  solutions: {
    format: formatCells,
    parse: (word, { cells }) =>
      word.length === cells.length && /^[\dA-P.]+$/i.test(word)
        ? Array.from(word.toUpperCase(), (symbol) => Math.max(0, SYMBOLS.indexOf(symbol)))
        : undefined,
  },
  files: { formats: async () => (await import('./formats/index.js')).FORMATS, isPasted, options, generator },
  functions,
  programs,
  view,
};

export default sudoku;
