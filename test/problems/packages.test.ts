import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { satisfies } from 'semver';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { solve } from '../../src/index.js';
import { lineOf } from '../../src/problems/packages/sets.js';
import { AnswerReader } from '../../src/process/child/programs/reading.js';
import { openSet } from '../../src/sets/open.js';
import { versionsIn } from '../../src/solvers/packages/project.js';
import { problems } from '../bundled.js';
import { folder, open, read } from '../sets/read.js';

const { packages } = problems;
const PROJECT = {
  root: { '@my/a': '^1.0.0' },
  packages: { '@my/a': { '1.0.0': { b: '>=2' } }, b: { '1.0.0': {}, '2.1.0': {} }, c: { '1.0.0': {} } },
};
const LINE = JSON.stringify(PROJECT);
const LAID_OUT = JSON.stringify(PROJECT, null, 2);

test('a range matches the versions that semver says it does, and a bare * all', () => {
  const digit = fc.constantFrom(0, 1, 2);
  const version = fc
    .tuple(digit, digit, digit, fc.constantFrom('', '', '', '-0', '-rc.1', '-rc.10', '+build'))
    .map(([major, minor, patch, tail]) => `${major}.${minor}.${patch}${tail}`);
  const bound = fc.oneof(version, fc.constantFrom('1', '0.1', '1.x', '*'));
  const simple = fc
    .tuple(fc.constantFrom('', '=', '<', '<=', '>', '>=', '^', '~'), bound)
    .map((parts) => parts.join(''));
  const joined = (part, separator, minLength = 1) =>
    fc.array(part, { minLength, maxLength: 2 }).map((parts) => parts.join(separator));
  const range = joined(fc.oneof(joined(simple, ' ', 0), joined(bound, ' - ', 2)), ' || ');
  const matches = (versions, range) => {
    const project = packages.parse(lineOf({ a: range }, { a: Object.fromEntries(versions.map((one) => [one, {}])) }));
    const matched = versionsIn(project.root[0].allows).map((value) => project.packages[0].releases[value - 1].version);
    expect(matched.sort()).toEqual(
      versions.filter((one) => /^\*?$/.test(range.trim()) || satisfies(one, range, true)).sort(),
    );
  };
  fc.assert(fc.property(fc.uniqueArray(version, { maxLength: 20, size: 'max' }), range, matches), {
    seed: 1,
    numRuns: 400,
  });
});

describe('as in npm', () => {
  const registryOf = (versions: string) => ({ a: Object.fromEntries(versions.split(' ').map((one) => [one, {}])) });

  test.each([
    ['*', '2.0.0-beta.1', '2.0.0-beta.1'],
    ['', '2.0.0-beta.1 2.0.0-beta.2', '2.0.0-beta.2'],
    ['*', '1.0.0 1.1.0+build-7 2.0.0-beta.1', '1.1.0+build-7'],
    ['latest', '1.0.0 1.1.0 2.0.0-beta.1', '1.1.0'],
    ['x', '2.0.0-beta.1', undefined],
    ['>=1.0.0beta', '0.9.0 1.0.0-beta', '1.0.0-beta'],
    ['~01.02.03', '1.2.4 1.3.0', '1.2.4'],
    ['~> 1.2', '1.2.4 1.3.0', '1.2.4'],
    ['=1.2.3', 'v1.2.3 1.3.0', 'v1.2.3'],
    ['v1.2.3', '01.2.3 1.3.0', '01.2.3'],
    ['>= 1.0.0beta  < 02 || 3.x', '1.5.0 2.0.0', '1.5.0'],
    ['1.0.0beta - 01.5', '1.5.0 2.0.0', '1.5.0'],
    ['next', '1.0.0', undefined],
    ['beta1.0.0', '1.0.0', undefined],
    ['npm:a@>=1 <2', '1.0.0', undefined],
    ['1.0.0-rc1', '1.0.0rc1 1.0.0', '1.0.0rc1'],
    ['github:some/a#1.0.0', '1.0.0', undefined],
    ['file:../a 1.0.0', '1.0.0', undefined],
  ])('%j among %s gives %s', (range, versions, chosen) => {
    const line = lineOf({ a: range }, registryOf(versions));
    for (const { name } of packages.solvers) {
      expect(solve('packages', line, { solver: name }).solution).toBe(chosen && `a@${chosen}`);
    }
    const project = packages.parse(line);
    const verified = versions
      .split(' ')
      .filter((one) => !packages.verify(project, packages.solutions.parse(`a@${one}`, project)));
    expect(verified).toEqual(chosen ? expect.arrayContaining([chosen]) : []);
  });

  test.each(['1.2.34.5', '1.2.3.4', '1.2.3-', '1.2.34-a..b'])('the version %s is refused', (version) => {
    expect(() => packages.parse(lineOf({}, registryOf(version)))).toThrow(`${version}: this is no version`);
  });

  test.each([
    '>=2.0.0.0 <3',
    '^2.o.0 || banana 1',
    '>=1.0.0 and <2',
    '^1.2.34.5',
    'v1.2.34.5',
    '1 || next',
    '1 - 2 <3',
    '1 >',
  ])('the range %s is refused', (range) => {
    expect(() => packages.parse(lineOf({ a: range }, registryOf('1.0.0')))).toThrow(`"${range}" is no range`);
  });

  test('a tag is a dead end, with a warning', async () => {
    const line = lineOf({ b: '*' }, { ...registryOf('1.0.0'), b: { '1.0.0': {}, '2.0.0': { a: 'next' } } });
    expect((await read(line)).warnings).toEqual([expect.stringMatching(/is a dead end: a next\.$/)]);
    expect(solve('packages', line).solution).toBe('b@1.0.0');
  });

  test.each([{}, { head: 1 }])('a pasted project with a path has its warning, with the options %j', async (options) => {
    const { warnings } = await open(lineOf({ a: 'file:../a' }, registryOf('1.0.0')), options);
    expect(warnings).toEqual([expect.stringContaining('is a dead end: a file:../a')]);
  });

  test('* is met by a prerelease that another package needs', () => {
    const line = lineOf({ a: '*', b: '1' }, { ...registryOf('1.0.0 2.0.0-rc.1'), b: { '1.0.0': { a: '^2.0.0-rc' } } });
    expect(solve('packages', line).solution).toBe('a@2.0.0-rc.1,b@1.0.0');
  });

  test('a version that needs a URL is a dead end, with a warning, and the others can still be installed', async () => {
    const line = lineOf({ b: '*' }, { ...registryOf('1.0.0'), b: { '1.0.0': {}, '2.0.0': { a: 'some/a' } } });
    expect((await read(line)).warnings).toEqual([expect.stringMatching(/is a dead end: a some\/a\.$/)]);
    expect(solve('packages', line).solution).toBe('b@1.0.0');
  });
});

test('a solver that changes its project does not change the next copy', () => {
  const [spoiled, before] = [packages.parse(LINE), structuredClone(packages.parse(LINE))];
  spoiled.root[0].allows = 0n;
  spoiled.packages[0].releases[0].requires.pop();
  spoiled.packages[1].releases.reverse();
  expect(packages.parse(LINE)).toEqual(before);
});

describe('a solution', () => {
  test('is written as names and versions', () => {
    expect(solve('packages', LINE)).toEqual({ count: 1, solution: '@my/a@1.0.0,b@2.1.0' });
    expect(solve('packages', lineOf({}, PROJECT.packages))).toEqual({ count: 1, solution: '{}' });
  });

  test.each([
    ['b@2.1.0,@my/a@1.0.0', undefined],
    ['{}', 'the root needs @my/a, which is not installed'],
    ['@my/a@1.0.0,b@1.0.0', '@my/a 1.0.0 needs b >=2, not 1.0.0'],
    ['@my/a@1.0.0,b@2.1.0,c@1.0.0', 'c is installed, but nothing needs it'],
    ['@my/a@1.0.0,b@1.0.0,b@2.1.0', 'b is installed twice, or in a version that the registry does not have'],
    ['@my/a@1.0.0,b@3.0.0', 'b is installed twice, or in a version that the registry does not have'],
    ['@my/a@1.0.0,b@2.1.0,z@1.0.0', 'it installs a package that the registry does not have'],
  ])('%s is verified', (word, flaw) => {
    const project = packages.parse(LINE);
    expect(packages.verify(project, packages.solutions.parse(word, project))).toBe(flaw);
  });

  test('has no cycle that only needs itself', () => {
    const project = packages.parse(lineOf({}, { a: { '1.0.0': { b: '*' } }, b: { '1.0.0': { a: '*' } } }));
    expect(packages.verify(project, [1, 1])).toBe('a is installed, but nothing needs it');
  });

  test.each([
    ['@my/a@1.0.0,b@2.1.0 nodes=2', 1],
    ['b@2.1.0, @my/a@1.0.0', 1],
    ['Installing\n@my/a@1.0.0\nb@2.1.0\n', 1],
    ['-', 0],
    ['No solution', 0],
  ])('is read from a program that prints %j', async (text, count) => {
    expect(await new AnswerReader(packages, LINE, 'first').read({ text })).toMatchObject({ count });
  });
});

describe('with no solution', () => {
  const explained = (root, registry) => packages.solutions.drawNone(packages.parse(lineOf(root, registry))).split('\n');
  const each = (count, requires) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at + 1}.0.0`, requires(at + 1)]));

  test('only the requirements that conflict are named', () => {
    const registry = { a: each(5, () => ({ c: '>=2', d: '*' })), c: each(3, () => ({})), d: each(1, () => ({})) };
    expect(explained({ d: '1', a: '>=1', c: '<2' }, registry)).toEqual([
      'These requirements conflict:',
      '  the root needs a >=1 (met by 1.0.0 to 5.0.0)',
      '  the root needs c <2 (met by 1.0.0)',
      '  every version of a needs c >=2 (met by 2.0.0, 3.0.0)',
    ]);
  });

  test('what is missing is named', () => {
    expect(explained({ a: '*' }, {})[1]).toBe('  the root needs a *, but the registry has no a');
    expect(explained({ a: '3' }, { a: each(2, () => ({})) })[1]).toMatch(
      /a 3, but the registry has only 1.0.0, 2.0.0$/,
    );
  });

  test.each([
    ['npm:b@^1', 'aliases'],
    ['file:../a', 'URLs and paths'],
    ['next', 'tags'],
  ])('%s is said not to be followed', (range, kind) => {
    for (const registry of [{}, { a: each(1, () => ({})) }]) {
      expect(explained({ a: range }, registry)[1]).toBe(`  the root needs a ${range}, but ${kind} are not followed`);
    }
  });

  test('a long conflict still takes a few lines, from the root to the cause', () => {
    const chain = Array.from({ length: 40 }, (_, at) => [
      `p${at}`,
      each(8, (major) => ({ [`p${at + 1}`]: `${major}` })),
    ]);
    const lines = explained({ p0: '*' }, Object.fromEntries(chain));
    expect(lines).toHaveLength(11);
    expect(lines[1]).toMatch(/the root needs p0/);
    expect(lines[10]).toMatch(/the registry has no p40$/);
  });
});

describe('a file', () => {
  test.each([
    ['on one line', LINE],
    ['laid out', LAID_OUT],
    ['from Windows', `\ufeff${LAID_OUT.replaceAll('\n', '\r\n')}\r\n`],
    ['with comments', `# Mine\n${LAID_OUT.replace('\n', '\n  // What we need\n')}`],
    ['with the registry first', JSON.stringify({ packages: PROJECT.packages, root: PROJECT.root })],
  ])('%s is known by its content', async (_, content) => {
    expect(await read(content)).toMatchObject({ problem: 'packages', inputs: [LINE], warnings: [] });
  });

  test('may hold a project a line', async () => {
    const other = lineOf({}, {});
    expect((await read(`# Two\n${LINE}\n\n${other}\n`)).inputs).toEqual([LINE, other]);
  });

  test('may have other keys, with a warning', async () => {
    const { inputs, warnings } = await read(JSON.stringify({ name: 'mine', ...PROJECT }));
    expect([inputs, warnings]).toEqual([[LINE], [expect.stringMatching(/ignored "name"/)]]);
  });

  test.each([
    ['">=2"', '"the newest"', ':8: packages > @my/a > 1.0.0 > b: "the newest" is no range'],
    ['">=2"', '2', ':8: packages > @my/a > 1.0.0 > b: expected a range in quotes'],
    ['"2.1.0"', '"2.1"', ':13: packages > b > 2.1: this is no version'],
    ['"2.1.0"', '"1.0.0"', ':13: packages > b > 1.0.0: it is listed twice'],
    ['"2.1.0": {}', '"2.1.0": []', ':13: packages > b > 2.1.0: expected requirements'],
    ['"2.1.0": {}', '"2.1.0": {},', ':14: not valid JSON'],
    ['">=2"', '>=2', ':8: not valid JSON'],
    ['">=2"', "'>=2'", ':8: not valid JSON'],
    ['"2.1.0": {}', '"2.1.0": none', ':13: not valid JSON'],
    ['"c"', '"c,d"', ":15: packages > c,d: a package's name is one word"],
    ['"root"', '"roots"', ': "root" is missing'],
  ])('with %s turned into %s is refused at that place', async (right, wrong, message) => {
    await expect(read(LAID_OUT.replace(right, wrong))).rejects.toThrow(`mine.txt${message}`);
  });

  test('is one of a set where the problem is named, since other problems have .json files too', async () => {
    const projects = join(folder, 'projects');
    mkdirSync(projects);
    for (const name of ['one', 'two']) writeFileSync(join(projects, `${name}.json`), LAID_OUT);
    const { instances } = await openSet(projects, [packages], {}, () => {});
    expect(instances.map(({ name }) => name)).toEqual(['one', 'two']);
    await expect(open(projects)).rejects.toThrow('is a folder');
  });
});

test.each(packages.sets.map((set) => [set.name, set]))('%s follows from its seed', (_, { make }) => {
  const made = (seed) => {
    const random = new Random(seed);
    return make({ n: 6, random: () => random.fraction() });
  };
  expect(made(1)).toEqual(made(1));
  expect(made(1)).not.toEqual(made(2));
});
