import { exactly, type SetInstance } from '../../core/instance-set.js';
import { Random } from '../../core/random.js';
import { bySize, countedCase, range } from '../exhaustive.js';
import { parseProject } from './parse.js';
import { lineOf } from './sets.js';
import { verifyInstallation } from './verify.js';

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

/** Packages and a seed. Each was picked for a project on which some usual order has to go back. */
const SEEDED: [number, number][] = [
  [2, 24],
  [2, 64],
  [3, 159],
  [3, 294],
  [3, 270],
  [4, 69],
  [4, 267],
  [4, 379],
  [5, 87],
  [5, 94],
];

const VERSIONS = [1, 2, 3];
const RANGES = ['*', '1', '2', '3', '<3', '>1'];

/** The root needs the first two packages, and each version needs about a third of the others. */
function seeded(size: number, seed: number): SetInstance {
  const random = new Random(size, seed);
  const names = [...'abcdef'].slice(0, size);
  const requirementsOf = (own: string): Record<string, string> => {
    const needed = names.filter((name) => name !== own && random.below(3) === 0);
    return Object.fromEntries(needed.map((name) => [name, RANGES[random.below(RANGES.length)]]));
  };
  const registry = names.map((name) => [
    name,
    Object.fromEntries(VERSIONS.map((major) => [`${major}.0.0`, requirementsOf(name)])),
  ]);
  const input = lineOf({ a: '*', b: '*' }, Object.fromEntries(registry));
  const [project, domains] = [parseProject(input), names.map(() => range(0, VERSIONS.length))];
  return countedCase(
    `${size}-packages-${seed}`,
    input,
    domains,
    (installed) => installed.length < size || !verifyInstallation(project, installed),
  );
}

export function cases(): SetInstance[] {
  const listed = CASES.map(([name, count, root, packages]) => ({
    name,
    input: lineOf(root, packages),
    known: exactly(count),
  }));
  return bySize([...listed, ...SEEDED.map((size) => seeded(...size))], ({ length }) => length);
}
