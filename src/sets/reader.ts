// Reading a text whose problem is known. Nothing here needs Node, so pages and solver processes use it too.
import type { SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import type { Reading, Text } from '../core/reader.js';
import { chooseFormat } from './choose-format.js';
import { lineNotation } from './line-format.js';

export interface Reader {
  isPasted(argument: string): boolean;
  read(text: Text, reading: Reading, options: SetOptions): Promise<void>;
}

export function readerOf(problem: Problem): Reader {
  return {
    isPasted: (problem.notation ?? lineNotation(problem)).isPasted,
    read: async (text, reading, options) => (await chooseFormat(text, [problem], options)).read(reading),
  };
}
