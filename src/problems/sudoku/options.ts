// How to read a file that could be read two ways.
import type { SetOptions } from '../../core/option.js';
import { SIZES } from './grid.js';

export type SudokuOptions = SetOptions & { size?: number; symbols?: string };

export const options = {
  size: {
    about: "Side of the puzzles that are generated, or of a file's where it could be read two ways",
    read(text: string): number {
      if (SIZES.includes(Number(text))) return Number(text);
      throw new Error(`a grid's side (${SIZES.join(', ')})`);
    },
  },
  symbols: {
    about: "A file's digits in order, such as 0123456789ABCDEF",
    read(text: string, { size }: SudokuOptions): string {
      const symbols = text.toUpperCase();
      if (/\s/.test(symbols) || new Set(symbols).size < symbols.length || !SIZES.includes(symbols.length)) {
        throw new Error('a different letter or digit for each value of the grid, as in 0123456789ABCDEF');
      }
      if (size && size !== symbols.length)
        throw new Error(`a symbol for each value, and --size ${size} needs ${size} symbols`);
      return symbols;
    },
  },
};
