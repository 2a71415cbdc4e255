import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CountingProbe, silentProbe } from '../../src/core/probes.js';
import { Random } from '../../src/core/random.js';
import { clausesOf } from '../../src/problems/sat/formula.js';
import { pigeonhole, random3Sat } from '../../src/problems/sat/sets.js';
import { AnswerReader } from '../../src/process/child/programs/reading.js';
import { problems, solversNamed } from '../bundled.js';
import { cli, scratch } from '../cli/harness.js';
import { open } from '../sets/read.js';
import { describeWithShared, sharedPath } from '../shared.js';

const { sat } = problems;
const LEARNERS = ['learning', 'activity', 'restarts'];

function run(name, input, maxSolutions = 1) {
  const probe = new CountingProbe();
  const [solver] = solversNamed(sat, [name]);
  return { ...solver.solve(sat.parse(input), maxSolutions, probe), nodes: probe.nodes };
}

function seeded(variables, clauses, seed) {
  const random = new Random(seed);
  return random3Sat(variables, clauses, () => random.fraction());
}

describe('the one-line form', () => {
  test('loses repeated literals and clauses that always hold, and keeps an empty clause', () => {
    expect(clausesOf(sat.parse('3  1 1 -2 0 2 3 -2 0\t0 2 0'))).toEqual([[1, -2], [], [2]]);
  });

  test.each([
    ['', 'number of variables'],
    ['-1', 'number of variables'],
    ['2000001', '2,000,000'],
    ['2 1 2', 'no 0 after it'],
    ['2 1 -3 0', '-3 is out of range'],
    ['2 1-2 0', '"1-2" is not a literal'],
    ['2 4294967297 0', 'is not a literal'],
  ])('refuses "%s"', (line, message) => expect(() => sat.parse(line)).toThrow(message));
});

test('a model must give every variable a value, and make every clause true', () => {
  const formula = sat.parse('3 1 -2 0 2 3 0');
  const flawOf = (word) => sat.verify(formula, sat.solutions.parse(word, formula));
  expect(flawOf('3,1,-2')).toBeUndefined();
  expect(flawOf('-1,2,3')).toBe('the clause "1 -2 0" is false');
  expect(flawOf('1,2')).toMatch(/^x3 /);
  expect(flawOf('1,2,3,-3')).toMatch(/^x3 /);
  expect(sat.draw(formula, [1, 2, 1])).toBe('s SATISFIABLE\nv 1 -2 3 0');
});

test('a symmetry changes the formula, and keeps its number of models', () => {
  const input = seeded(14, 40, 1);
  const disguised = sat.symmetry(sat.parse(input), new Random(1));
  expect(disguised).not.toBe(input);
  expect(run('units', input, Infinity).count).toBeGreaterThan(2);
  expect(run('units', disguised, Infinity).count).toBe(run('units', input, Infinity).count);
});

test('the set pigeonhole has the trees of the DIMACS files hole6 and hole7', () => {
  expect([6, 7].map((holes) => run('watched', pigeonhole(holes + 1, holes)).nodes)).toEqual([6490, 65_560]);
});

test('the solvers that learn count right through backjumps, restarts and forgetting', () => {
  for (const input of [pigeonhole(8, 8), ...[1, 2, 3].map((seed) => seeded(70, 270, seed))]) {
    const { count } = run('watched', input, Infinity);
    for (const name of LEARNERS) expect(run(name, input, Infinity).count, name).toBe(count);
  }
  const { count, stats } = run('restarts', pigeonhole(9, 8));
  expect(count).toBe(0);
  expect(stats.conflicts).toBeGreaterThan(5000);
  expect(stats.restarts).toBeGreaterThan(10);
});

test('no formula is too deep', () => {
  for (const name of ['naive', 'restarts']) expect(run(name, '50000').nodes).toBe(50_000);
});

test('the sweep is easy, hard and easy', async () => {
  const { instances } = await open('phase-transition', { n: [200, 430, 1000] });
  const [few, threshold, many] = [200, 430, 1000].map((size) =>
    instances.filter(({ n }) => n === size).reduce((sum, { input }) => sum + run('learning', input).nodes, 0),
  );
  expect(threshold).toBeGreaterThan(2 * Math.max(few, many));
});

test('a run of many sizes has a row for each, with the share of formulas that have a model', async () => {
  const flags = ['--n', '100..107,1000', '--solvers', 'watched,learning', '--count-only', '--out', 'out'];
  const { stdout } = await cli(['phase-transition', ...flags], { cwd: scratch({}) });
  expect(stdout).toMatch(/^ +100 +[\d.]+ +[\d.]+ +20\/20$/m);
  expect(stdout).toMatch(/^ +1000 +[\d.]+ +[\d.]+ +0\/20$/m);
  expect(stdout).not.toMatch(/^Solvers at/m);
});

describe("a program's answer", () => {
  const read = (text, ending = 0, goal = 'first') =>
    new AnswerReader(sat, '4 1 -2 0 2 3 0', goal).read({ text, exit: { ending, stderr: '' } }).then(
      ({ count, solution }) => (solution ? sat.solutions.format(solution) : count),
      ({ failure }) => failure.status,
    );

  test.each([
    ['c unsat cores: 0\ns SATISFIABLE\nv 1 -2\nv 3 4 0\nc exit 10', 10, '1,-2,3,4'],
    ['SATISFIABLE\nSAT\n1 2 -3 0', 10, '1,2,-3,-4'],
    ['1,-2,3,4', 0, '1,-2,3,4'],
    ['s SATISFIABLE\nv -1 2 3 4 0', 10, 'wrong'],
    ['s SATISFIABLE\nv 1 0', 10, 'wrong'],
    ['s UNSATISFIABLE', 0, 0],
    ['UNSAT', 20, 0],
    ['', 20, 0],
    ['- count=0', 0, 0],
    ['SATISFIABLE', 10, 'unsupported'],
    ['c reading unsat.cnf\ns UNKNOWN', 0, 'error'],
    ['file.cnf:2: expected number', 0, 'error'],
    ['', 0, 'error'],
  ])('%j with exit status %i is %s', async (text, ending, answer) => expect(await read(text, ending)).toBe(answer));

  test('"unsatisfiable" is a count under any goal, and one model is not', async () => {
    expect(await read('s UNSATISFIABLE', 20, 'all')).toBe(0);
    expect(await read('s SATISFIABLE\nv 1 2 3 4 0', 10, 'all')).toBe('unsupported');
  });
});

describeWithShared('SATLIB', () => {
  const inputOf = async (name) => (await open(sharedPath('sat', name))).inputs[0];

  test.each([
    ['watched', 'dimacs/hole8', 756_686],
    ['units', 'dimacs/hole6', 6490],
    ['units', 'random/uuf50-01', 476],
    ['units', 'random/uuf50-02', 438],
    ['watched', 'random/uuf100-01', 131_174],
    ['units', 'random/uf50-01', 1016],
    ['units', 'random/uf20-01', 38],
    ['naive', 'random/uf20-01', 4171],
  ])('%s takes as many nodes on %s as an independent implementation', async (solver, name, nodes) => {
    expect(run(solver, await inputOf(name)).nodes).toBe(nodes);
  });

  test.each([
    ['random/uf20-01', 8],
    ['random/uf20-02', 29],
    ['random/uf50-01', 24],
    ['structured/flat30-1', 900],
  ])('%s has %i models', async (name, count) => {
    const input = await inputOf(name);
    for (const solver of ['units', 'watched', ...LEARNERS]) expect(run(solver, input, Infinity).count).toBe(count);
  });

  test('all the files are read, and the small ones get their published answers', async () => {
    const { instances, warnings } = await open(sharedPath('sat'));
    expect(instances).toHaveLength(95);
    expect(warnings).toEqual([expect.stringContaining('SOURCES.csv'), expect.stringMatching(/dubois100.*202 lines/)]);
    const sources = readFileSync(sharedPath('sat', 'SOURCES.csv'), 'utf8');
    const [restarts] = solversNamed(sat, ['restarts']);
    for (const { name, input } of instances.filter(({ name }) => /aim|dubois|pret|par8|ii8|jnh|uf100/.test(name))) {
      const { count } = restarts.solve(sat.parse(input), 1, silentProbe);
      expect(sources).toContain(`${name}.cnf,${count === 1 ? 'SAT' : 'UNSAT'},`);
    }
  });
});
