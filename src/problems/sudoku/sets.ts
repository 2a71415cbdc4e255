import type { Definition } from '../../core/definition.js';
import { PUBLIC_SETS } from './public-sets.js';

export const sets: Definition['sets'] = {
  classic: {
    file: 'classic.csv',
    size: 9,
    description: 'Famous puzzles, by name',
    credit: "Arto Inkala, Wikipedia, the Enjoy Sudoku players' forum, magictour",
  },
  easy: { file: 'easy.txt', size: 100, description: 'Singles suffice' },
  hard: { file: 'hard.txt', size: 20, description: 'Minimal, and hard under any symmetry' },
  extreme: { file: 'extreme.txt', size: 100, description: 'Hard even with propagation' },
  adversarial: { file: 'adversarial.txt', size: 10, description: 'Made to be slow in reading order' },
  ambiguous: { file: 'ambiguous.txt', size: 50, description: 'Several solutions, counted exactly' },
  unsolvable: { file: 'unsolvable.txt', size: 50, description: 'No solution, yet no givens clash' },
  '16x16': { file: '16x16.txt', size: 20, description: '16x16, with one solution each' },
  ...Object.fromEntries(PUBLIC_SETS.map((set) => [set.name, set])),
};
