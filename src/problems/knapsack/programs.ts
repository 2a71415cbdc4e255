import { itemsOn, type ProgramForms, withoutFigures } from '../../core/program-forms.js';
import type { Knapsack } from './knapsack.js';

const BITS = new Map(Object.entries({ 0: 0, 1: 1, '0.0': 0, '1.0': 1, false: 0, true: 1 }));

export const programs: ProgramForms<Knapsack> = {
  file: {
    extension: '.txt',
    lines: ({ capacity, items }) => [
      `${items.length} ${capacity}`,
      ...items.map(({ value, weight }) => `${value} ${weight}`),
    ],
  },

  form: 'a 1 for each item that is taken and a 0 for each other, on one line, as in 0,1,1',

  solutionAt(lines, last, { items }) {
    const line = withoutFigures(lines[last]);
    // The first two items could be listed as 0 and 1.
    if (/ind(ex|ices)/i.test(line)) return undefined;
    const words = itemsOn(line.match(/\[[^[\]]*\]/g)?.at(-1) ?? line);
    const marks = words.length === 1 && /^[01]+$/.test(words[0]) ? [...words[0]] : words;
    const taken = marks.flatMap((mark) => BITS.get(mark.toLowerCase()) ?? []);
    return marks.length === items.length && taken.length === items.length ? taken : undefined;
  },
};
