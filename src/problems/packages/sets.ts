// Seeded projects that grow with n, and the sets of them.

import type { ProblemDefinition } from '../../core/definition.js';
import { Random } from '../../core/random.js';

type Requirements = Record<string, string>;
type Registry = Record<string, Record<string, Requirements>>;

export function lineOf(root: Requirements, packages: Registry): string {
  return JSON.stringify({ root, packages });
}

function seededBy(random: () => number): Random {
  return new Random(Math.floor(random() * 2 ** 32));
}

/** Rising versions of one major version, all with the same requirements. */
function releases(major: number, count: number, requires: Requirements, random: Random): Registry[string] {
  let minor = 0;
  const next = (): string => {
    minor += 1 + random.below(3);
    return `${major}.${minor}.${random.below(10)}`;
  };
  return Object.fromEntries(Array.from({ length: count }, () => [next(), requires]));
}

/**
 * The newest `framework` and every `plugin` disagree about `core`. Between them the root lists n libraries that have no
 * part in that. `plugin` has the most versions, so that it comes last for `mrv` too.
 */
export function lateConflict(n: number, random: Random): string {
  const root: Requirements = { framework: '*' };
  const packages: Registry = {
    framework: { ...releases(1, 1, { core: '^1.0.0' }, random), ...releases(2, 1, { core: '^2.0.0' }, random) },
    core: { ...releases(1, 1, {}, random), ...releases(2, 1, {}, random) },
  };
  for (let index = 1; index <= n; index++) {
    const major = 1 + random.below(9);
    root[`lib${index}`] = `^${major}.0.0`;
    packages[`lib${index}`] = releases(major, 2, {}, random);
  }
  packages.plugin = releases(1, 3, { core: '^1.0.0' }, random);
  return lineOf({ ...root, plugin: '*' }, packages);
}

/** Each version of each of n libraries needs the next, and the last needs one that is missing. Only the old `app` works. */
export function deepConflict(n: number, random: Random): string {
  const packages: Registry = { app: { ...releases(1, 1, {}, random), ...releases(2, 1, { lib1: '^1.0.0' }, random) } };
  for (let index = 1; index <= n; index++) {
    packages[`lib${index}`] = releases(1, 2, { [index < n ? `lib${index + 1}` : 'withdrawn']: '^1.0.0' }, random);
  }
  return lineOf({ app: '*' }, packages);
}

const MAJORS = 6;
const DEPENDENCIES = 3;

/** Each version of each of n libraries needs a few later ones, within a window of major versions. */
export function randomRegistry(n: number, random: Random): string {
  const packages: Registry = {};
  for (let index = 1; index <= n; index++) {
    const later = Array.from({ length: index < n ? DEPENDENCIES : 0 }, () => index + 1 + random.below(n - index));
    packages[`lib${index}`] = {};
    for (let major = 1; major <= MAJORS; major++) {
      const requires = later.map((other) => {
        const least = 1 + random.below(MAJORS - 2);
        return [`lib${other}`, `>=${least} <${least + 2 + random.below(3)}`];
      });
      packages[`lib${index}`][`${major}.0.0`] = Object.fromEntries(requires);
    }
  }
  const root = Object.keys(packages).slice(0, Math.ceil(n / 2));
  return lineOf(Object.fromEntries(root.map((name) => [name, '*'])), packages);
}

const SIZES = [4, 6, 8, 10, 12];

export const sets: ProblemDefinition['sets'] = {
  'late-conflict': {
    description: 'A conflict between the first requirement and the last, with n libraries between them',
    length: SIZES.length,
    sizes: SIZES,
    sizeLabel: 'n',
    make: ({ n, random }) => [{ input: lateConflict(n, seededBy(random)), count: 1 }],
  },
  'deep-conflict': {
    description: 'A missing package at the end of a chain of n libraries',
    length: SIZES.length,
    sizes: SIZES,
    sizeLabel: 'n',
    make: ({ n, random }) => [{ input: deepConflict(n, seededBy(random)), count: 1 }],
  },
  'random-registry': {
    description: 'Ten random registries for each n, of n libraries with six versions each',
    length: 10,
    sizes: [16],
    sizeLabel: 'n',
    make: ({ n, random }) => Array.from({ length: 10 }, () => randomRegistry(n, seededBy(random))),
  },
};
