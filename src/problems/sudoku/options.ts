import { type ProblemOption, type SetOptions, where } from '../../core/option.js';
import { SIZES } from './grid.js';

/** How to read a file that could be read two ways. */
export interface SudokuOptions extends SetOptions {
  /** The side of every puzzle in a file. */
  size?: number;
  /** A file's digits, in order. */
  symbols?: string;
}

function acceptSymbols(value: unknown): string | undefined {
  const symbols = typeof value === 'string' ? value.toUpperCase() : '';
  const isAlphabet = !/\s/.test(symbols) && new Set(symbols).size === symbols.length;
  return isAlphabet && SIZES.includes(symbols.length) ? symbols : undefined;
}

export const options: Record<string, ProblemOption> = {
  size: {
    about: "Side of a file's puzzles, where it could be read two ways",
    form: 'number',
    ...where(`a grid's side (${SIZES.join(', ')})`, (value) => SIZES.some((side) => side === value)),
  },
  symbols: {
    about: "A file's digits in order, such as 0123456789ABCDEF",
    form: 'text',
    takes: 'a different letter or digit for each value of the grid, as in 0123456789ABCDEF',
    accept: acceptSymbols,
    conflict: ({ size, symbols = '' }: SudokuOptions) =>
      size === undefined || symbols.length === size
        ? undefined
        : `--size ${size} needs ${size} symbols, but --symbols has ${symbols.length}.`,
  },
};
