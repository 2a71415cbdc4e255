import type { Definition } from '../../core/definition.js';
import { deepConflict, lateConflict, randomRegistry, seededBy } from './families.js';

const SIZES = [4, 6, 8, 10, 12];

export const sets: Definition['sets'] = {
  'late-conflict': {
    description: 'A conflict between the first requirement and the last, with n libraries between them',
    size: SIZES.length,
    sizes: SIZES,
    sizeLabel: 'n',
    make: ({ n, random }) => [{ input: lateConflict(n, seededBy(random)), count: 1 }],
  },
  'deep-conflict': {
    description: 'A missing package at the end of a chain of n libraries',
    size: SIZES.length,
    sizes: SIZES,
    sizeLabel: 'n',
    make: ({ n, random }) => [{ input: deepConflict(n, seededBy(random)), count: 1 }],
  },
  'random-registry': {
    description: 'Ten random registries for each n, of n libraries with six versions each',
    size: 10,
    sizes: [16],
    sizeLabel: 'n',
    make: ({ n, random }) => Array.from({ length: 10 }, () => randomRegistry(n, seededBy(random))),
  },
};
