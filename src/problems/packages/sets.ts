import type { Definition } from '../../core/definition.js';
import { exactly, type SetInstance } from '../../core/instance-set.js';
import { deepConflict, lateConflict, lineOf, randomRegistry, seededBy } from './families.js';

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

const TWO = { '1.0.0': {}, '2.0.0': {} };

/** Name, whether it has a solution, the root and the registry. Each is a rule that a resolver may get wrong. */
const CASES: [string, 0 | 1, ...Parameters<typeof lineOf>][] = [
  ['one-package', 1, { a: '^1.0.0' }, { a: TWO }],
  ['nothing-needed', 1, {}, { a: TWO }],
  ['missing-package', 0, { a: '*' }, {}],
  ['missing-version', 0, { a: '>=3' }, { a: TWO }],
  ['prerelease', 0, { a: '>=1' }, { a: { '2.0.0-beta.1': {} } }],
  ['scoped-name', 1, { '@my/a': '1 || 3' }, { '@my/a': TWO }],
  ['older-version', 1, { a: '*' }, { a: { '1.0.0': {}, '2.0.0': { gone: '*' } } }],
  ['one-version-each', 0, { a: '*', b: '1' }, { a: { '1.0.0': { b: '2' } }, b: TWO }],
  ['installed-already', 1, { b: '*', a: '*' }, { a: { '1.0.0': { b: '1' } }, b: TWO }],
  ['needs-itself', 1, { a: '*' }, { a: { '1.0.0': { a: '1' }, '2.0.0': { a: '1' } } }],
  ['cycle', 1, { a: '*' }, { a: { '1.0.0': { b: '*' }, '2.0.0': { b: '*' } }, b: { '1.0.0': { a: '1' } } }],
  ['orphan', 1, { a: '*' }, { a: { '1.0.0': {}, '2.0.0': { b: '*', c: '*' } }, b: TWO, c: { '1.0.0': { b: '3' } } }],
];

export const cases: SetInstance[] = CASES.map(([name, count, root, packages]) => ({
  name,
  input: lineOf(root, packages),
  known: exactly(count),
}));
