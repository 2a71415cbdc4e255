import { itemsOn, type ProgramForms } from '../../core/program-forms.js';
import type { Knapsack } from './knapsack.js';

const BITS = new Map(Object.entries({ 0: 0, 1: 1, false: 0, true: 1 }));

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
    const words = itemsOn(lines[last].replace(/(^|\s)\w+=\d\S*/g, ''));
    const marks = words.length === 1 && /^[01]+$/.test(words[0]) ? [...words[0]] : words;
    const taken = marks.flatMap((mark) => BITS.get(mark.toLowerCase()) ?? []);
    return marks.length === items.length && taken.length === items.length ? taken : undefined;
  },
};
