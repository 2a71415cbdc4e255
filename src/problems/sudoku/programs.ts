// How other people's programs take a puzzle and print a solution. What a stretch of lines means is for the formats to say.
import { UsageError } from '../../core/errors.js';
import { afterHeading, type ProgramForms } from '../../core/program-forms.js';
import { Misfit, type Reading } from '../../core/reader.js';
import { textOf } from '../../sets/text.js';
import { formatCells, parseGrid, type Sudoku, SYMBOLS } from './grid.js';
import type { SudokuOptions } from './options.js';

/** Lines without a cell that may stand between two rows: rules and blank ones. */
const MOST_BETWEEN_ROWS = 4;

export const programs: ProgramForms<Sudoku> = {
  grid: {
    extension: '.txt',
    lines: ({ size, cells }) =>
      Array.from({ length: size }, (_, row) =>
        formatCells(cells.subarray(row * size, (row + 1) * size)).replaceAll('.', '0'),
      ),
  },

  form: 'the full grid, on one line or as rows',

  solutionAt(lines, last, { size }) {
    const word = lines[last].split(/[^\dA-Z.]+/i).findLast((word) => isFullGrid(word, size));
    if (word) return parseGrid(word).cells;
    const rows = rowsUpTo(lines, last, size);
    return rows && readFullGrid(rows, size);
  },
};

function filledCellsOn(line: string, size: number): number {
  const symbols = SYMBOLS.slice(1, size + 1);
  return [...line.toUpperCase()].filter((character) => symbols.includes(character)).length;
}

function isFullGrid(word: string, size: number): boolean {
  return word.length === size * size && filledCellsOn(word, size) === word.length;
}

/** The line, if it has cells enough for a grid. Or else it and those above it, if they have enough for a row each. */
function rowsUpTo(lines: string[], last: number, size: number): string[] | undefined {
  const rows: string[] = [];
  for (let at = last, between = 0; at >= 0 && between <= MOST_BETWEEN_ROWS; at--) {
    const row = afterHeading(lines[at]);
    const cells = filledCellsOn(row, size);
    if (at === last && cells >= size * size) return [row];
    if (cells < size && (cells > 0 || at === last)) return undefined;
    between = cells === 0 ? between + 1 : 0;
    if (cells > 0 && rows.unshift(row) === size) return rows;
  }
  return undefined;
}

/** By the first format that finds a full grid in them. Plain text, the likeliest, is listed last. */
async function readFullGrid(rows: string[], size: number): Promise<Uint8Array | undefined> {
  const options: SudokuOptions = { size };
  for (const format of (await import('./formats/index.js')).FORMATS.toReversed()) {
    const grids: string[] = [];
    const reading: Reading = { done: false, add: ({ input }) => grids.push(input), damaged() {}, warn() {} };
    try {
      await format.read(textOf('the output', rows.join('\n')), reading, options);
    } catch (error) {
      if (error instanceof Misfit || error instanceof UsageError) continue;
      throw error;
    }
    const grid = grids.findLast((grid) => isFullGrid(grid, size));
    if (grid) return parseGrid(grid).cells;
  }
  return undefined;
}
