import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { satisfies } from 'semver';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { conflictIn } from '../../src/problems/packages/explain.js';
import { deepConflict, lateConflict, randomRegistry } from '../../src/problems/packages/sets.js';
import { problems, solversNamed } from '../bundled.js';
import { describeWithShared, sharedPath } from '../shared.js';
import { audit } from './audit.js';

const { packages } = problems;
const [naive, forward, mrv, backjump, learning] = solversNamed(packages, [
  'naive',
  'forward',
  'mrv',
  'backjump',
  'learning',
]);

const nodesOf = (solver, input) => audit(packages, solver, input, 1).counters.nodes;

const NAMES = ['a', 'b', 'c', 'd', 'e'];
const RANGES = ['*', '*', '*', '1', '2', '>=2', '<3', '>=2', '<3', '1 || 3', '>=2.0.0-a <3', '9'];
const requirements = (maxKeys) =>
  fc.dictionary(fc.constantFrom(...NAMES, ...NAMES, ...NAMES, 'gone'), fc.constantFrom(...RANGES), { maxKeys });
const releases = fc.record(
  Object.fromEntries(['1.0.0', '2.0.0-b', '2.0.0', '3.0.0'].map((version) => [version, requirements(2)])),
  { requiredKeys: ['2.0.0'] },
);
const smallProject = fc.record({
  root: requirements(3),
  packages: fc.record(Object.fromEntries(NAMES.map((name) => [name, releases]))),
});

/** Tries every version of every package, or none. What nothing needs could be left out afterwards. */
function isSolvable({ root, packages }, installed = {}) {
  const name = Object.keys(packages).find((name) => !(name in installed));
  if (name) {
    return [null, ...Object.keys(packages[name])].some((version) =>
      isSolvable({ root, packages }, { ...installed, [name]: version }),
    );
  }
  const holds = (requires = {}) =>
    Object.entries(requires).every(
      ([name, range]) => installed[name] && (range === '*' || satisfies(installed[name], range)),
    );
  return holds(root) && Object.keys(installed).every((name) => holds(packages[name][installed[name]]));
}

test('each solver agrees with brute force', () => {
  const outcomes = new Set();
  const agrees = (project) => {
    const count = Number(isSolvable(project));
    outcomes.add(count);
    for (const solver of packages.solvers) {
      expect(audit(packages, solver, JSON.stringify(project), 1).count, solver.name).toBe(count);
    }
  };
  fc.assert(fc.property(smallProject, agrees), { seed: 1, numRuns: 300 });
  expect(outcomes.size).toBe(2);
});

test('the requirements that are said to conflict do so, and none can be left out', () => {
  const keeping = (conflict, { packages: all }) => {
    const named = (stated) =>
      Object.fromEntries(stated.map(({ requirement }) => [all[requirement.package].name, requirement.range]));
    const versionsOf = ({ releases }, pkg) =>
      releases.map(({ version }, index) => [
        version,
        named(conflict.filter(({ by }) => by?.package === pkg && (by.versions >> BigInt(index + 1)) & 1n)),
      ]);
    return {
      root: named(conflict.filter(({ by }) => !by)),
      packages: Object.fromEntries(all.map((one, pkg) => [one.name, Object.fromEntries(versionsOf(one, pkg))])),
    };
  };
  const isLeast = (json) => {
    const project = packages.parse(JSON.stringify(json));
    const conflict = conflictIn(project);
    fc.pre(conflict !== undefined);
    expect(isSolvable(keeping(conflict, project))).toBe(false);
    for (const at of conflict.keys()) expect(isSolvable(keeping(conflict.toSpliced(at, 1), project))).toBe(true);
  };
  fc.assert(fc.property(smallProject, isLeast), { seed: 2, numRuns: 40 });
});

test('on registries that need a search, the solvers agree, and backjump takes no more nodes than mrv', () => {
  const counts = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const input = randomRegistry(16, new Random(seed));
    const results = [mrv, backjump, learning].map((solver) => audit(packages, solver, input, 1));
    expect(new Set(results.map(({ count }) => count)).size, input).toBe(1);
    expect(results[1].counters.nodes).toBeLessThanOrEqual(results[0].counters.nodes);
    counts.add(results[0].count);
  }
  expect(counts.size).toBe(2);
});

describe.each([1, 4, 9])('at n = %i', (n) => {
  test('late-conflict is exponential until backjump', () => {
    const input = lateConflict(n, new Random(n));
    for (const solver of [naive, forward, mrv]) expect(nodesOf(solver, input)).toBeGreaterThan(5 * 2 ** n);
    expect(nodesOf(backjump, input)).toBe(2 * n + 8);
  });

  test('deep-conflict is exponential until learning', () => {
    const input = deepConflict(n, new Random(n));
    expect([backjump, learning].map((solver) => nodesOf(solver, input))).toEqual([2 ** (n + 1), 0]);
  });
});

test('forward sees a missing package at once, and naive only when its turn comes', () => {
  const two = { '1.0.0': {}, '2.0.0': {} };
  const a = { '1.0.0': {}, '2.0.0': { gone: '*' } };
  const input = JSON.stringify({ root: { a: '*', b: '*', c: '*' }, packages: { a, b: two, c: two } });
  expect([naive, forward].map((solver) => nodesOf(solver, input))).toEqual([10, 4]);
});

describeWithShared('the public cases', () => {
  test('learning settles each within 100,000 nodes, and no solver is wrong', () => {
    const rows = readFileSync(sharedPath('packages', 'SOURCES.csv'), 'utf8').trim().split('\n').slice(1);
    expect(rows).toHaveLength(33);
    for (const [file, solvable] of rows.map((row) => row.split(','))) {
      const project = packages.parse(readFileSync(sharedPath('packages', file), 'utf8'));
      const parsed = { ...packages, parse: () => project };
      for (const solver of packages.solvers) {
        const { count } = audit(parsed, solver, file, 1, { maxNodes: solver === learning ? 100_000 : 5000 });
        const allowed = [Number(solvable === 'true'), ...(solver === learning ? [] : [undefined])];
        expect(allowed, `${solver.name} on ${file}`).toContain(count);
      }
    }
  });
});
