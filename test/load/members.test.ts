// A user's problem with every kind of member, as its author would use it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { benchmark, readSet } from '../../src/index.js';
import { cli, scratch } from '../cli/harness.js';

/** `3 Ann Bo` is three days, and no one works two in a row. */
const ROTA = `export default {
  name: 'rota',
  title: 'Shift rota',
  noun: 'week',
  defaultGoal: 'all',
  sizes: [2, 3],
  parse(line) {
    const [days, ...staff] = line.split(' ');
    if (!/^\\d+$/.test(days)) throw new Error('days come first');
    return { days: Number(days), staff };
  },
  read: (text) => JSON.parse(text).map(({ days, staff }) => [days, ...staff].join(' ')),
  verify: ({ days }, who) => (who.length === days && who.every((one, day) => one !== who[day - 1]) ? undefined : 'no rest'),
  draw: ({ staff }, who) => who.map((one, day) => ['day ' + (day + 1), staff[one]]),
  describe: ({ staff }, day, one) => staff[one] + ' on day ' + (day + 1),
  sets: { weeks: ({ n }) => [{ input: n + ' Ann Bo', count: 2 }, n + ' Ann Bo Cy', n + ' Ann'], kept: { file: 'data/weeks.json' } },
  solvers: [
    ({ order = 'up' }) => ({
      name: 'plain',
      solve({ days, staff }, most, probe) {
        const [who, answer, people] = [[], { count: 0 }, [...staff.keys()]];
        if (order === 'down') people.reverse();
        const extend = () => {
          if (who.length === days) return probe.solution(who), (answer.solution ??= [...who]), ++answer.count === most;
          return people.filter((one) => one !== who.at(-1)).some((one) => {
            probe.place(who.push(one) - 1, one);
            return extend() || (who.pop(), probe.undo(who.length));
          });
        };
        extend();
        return answer;
      },
    }),
  ],
  MORE
};`;

const LARGE = `
  sizing: { label: 'days', option: 'days', of: ({ days }) => days, at: (line, days) => line.replace(/^\\d+/, days) },
  files: {
    options: { guest: { about: 'Someone to add', read: (text) => text.toUpperCase() } },
    generator: { kinds: { pair: 'Two people' }, open: async (_, { guest = 'BO' }) => ({ options: { guest }, about: 'Pairs', line: (at) => at + ' Ann ' + guest }) },
  },`;

const cwd = scratch({
  'rota.js': ROTA.replace('MORE', ''),
  'large.js': ROTA.replace('MORE', LARGE),
  'data/weeks.json': '\uFEFF[{ "days": 2, "staff": ["Ann", "Bo"] },\r\n { "days": 3, "staff": ["Cy"] }]',
  'none.json': '[]',
  'broken.json': '[{ "days": 2,',
  'damaged.json': '[{ "days": "x", "staff": [] }, { "days": 1, "staff": ["Ann"] }]',
  'lines.txt': '2 Ann Bo\n',
});
const [problem, large] = ['rota.js', 'large.js'].map((name) => join(cwd, name));
const rota = (...args: string[]) => cli([...args, '--problem', './rota.js'], { cwd });
const inputs = async (set, options = {}) => (await readSet(set, { problem, ...options })).map(({ input }) => input);

test('solve draws in its words, and traces in them', async () => {
  const { stdout, stderr } = await rota('solve', '2 Ann Bo', '--goal', 'first', '--trace', '--param', 'order=down');
  expect(stderr).toBe('');
  expect(stdout).toContain('place Bo on day 1\n│ place Ann on day 2');
  expect(stdout).toContain('day 1 Bo\nday 2 Ann\nSolved (plain[order=down], 2 nodes)');
});

describe('its files', () => {
  test('are read by its own function, as is a set that it keeps beside it', async () => {
    expect(await inputs(join(cwd, 'data/weeks.json'))).toEqual(['2 Ann Bo', '3 Cy']);
    expect(await inputs('kept')).toEqual(['2 Ann Bo', '3 Cy']);
    expect(await inputs(join(cwd, 'damaged.json'), { skipBad: true })).toEqual(['1 Ann']);
    expect(await inputs(join(cwd, 'lines.txt'), { as: 'one-line' })).toEqual(['2 Ann Bo']);
  });

  test.each([
    ['broken.json', /broken\.json: .*JSON[^-]*$/],
    ['none.json', /read finds no week in it/],
    ['damaged.json', /damaged\.json, "x": days come first/],
    ['lines.txt', /lines\.txt: .* add --as one-line/],
  ])('%s is refused', async (name, message) => {
    await expect(inputs(join(cwd, name))).rejects.toThrow(message);
  });
});

test('its sizes are the default, and sizes that are asked for are never cut', async () => {
  expect(await inputs('weeks', { head: 4 })).toEqual(['2 Ann Bo', '2 Ann Bo Cy', '2 Ann', '3 Ann Bo']);
  expect(await inputs('weeks', { n: [4, 5, 6], head: 1 })).toEqual(['4 Ann Bo', '5 Ann Bo', '6 Ann Bo']);
  const sampled = await inputs('weeks', { n: [4, 5, 6], sample: 2 });
  expect(sampled.map((input) => input[0]).join('')).toBe('445566');
});

test('each setting of its solver races, and none confirms another', async () => {
  const options = { problem, sets: ['3 Ann Bo Cy'], params: { order: ['up', 'down'] }, countOnly: true };
  const { results } = await benchmark({ ...options, out: scratch() });
  expect(results).toMatchObject([
    { solver: 'plain[order=up]', goal: 'all', solutions: 12, confirmed: false },
    { solver: 'plain[order=down]', goal: 'all', solutions: 12, confirmed: false },
  ]);
});

describe('check --n', () => {
  test('takes its cases at those sizes', async () => {
    const [own, queens] = await Promise.all([rota('check', '--n', '1'), cli(['check', 'boolean', '--n', '3,4'])]);
    expect(own).toMatchObject({ status: 0, stdout: expect.stringMatching(/plain +rota/) });
    expect(queens).toMatchObject({ status: 0, stdout: expect.stringMatching(/boolean +queens +passed +6 /) });
    expect(queens.stdout).not.toContain('sudoku');
  });

  test('is refused where no set takes a size', async () => {
    expect(await cli(['check', 'propagate', '--problem', 'sudoku', '--n', '3'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--n is for'),
    });
  });
});

test('a large problem has flags and a generator of its own', async () => {
  expect(await inputs('kept/1', { problem: large, days: [4, 5] })).toEqual(['4 Ann Bo', '5 Ann Bo']);
  await expect(inputs('kept', { days: [4] })).rejects.toThrow('there is no option "days"');
  const { stdout } = await cli(['generate', 'pair', '--count', '2', '--guest', 'cy', '--problem', large]);
  expect(stdout).toMatch(/\n1 Ann CY\n2 Ann CY\n$/);
});

test.each([
  [
    "describe() { throw new Error('no words'); }",
    ['solve', '2 Ann Bo', '--trace'],
    "the problem's describe failed: no words",
  ],
  ['sizing: { of: () => 0.5 }', ['kept', '--count-only'], "the problem's sizing.of failed"],
  ["sizing: { option: 'seed' }", ['list'], 'cannot have an option called seed'],
  ["picks: { checkers: () => ['nope'] }", ['solve', '2 Ann Bo'], 'picks.checkers names "nope"'],
  ["picks: { replay: { solvers: ['plian'] } }", ['list'], 'Did you mean "plain"'],
  [
    'read: (text) => JSON.parse(text)',
    ['convert', 'own.json'],
    "as the problem's read returns it: instance 1 has no text",
  ],
  ['', ['convert', 'latin.json'], 'Save it as UTF-8'],
])('the problem, and no solver, is blamed for %s', async (more, args, message) => {
  const cwd = scratch({
    'rota.js': ROTA.replace('MORE', more),
    'own.json': '[{}]',
    'data/weeks.json': '[{"days":1,"staff":["A"]}]',
  });
  writeFileSync(join(cwd, 'latin.json'), '[{ "days": 1, "staff": ["Zoë"] }]', 'latin1');
  const { status, stderr } = await cli([...args, '--problem', './rota.js'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a misspelt member of a set or of an instance gets a warning', async () => {
  const sets = "sets: { few: { make: () => [{ input: '1 Ann', solutions: 7 }], size: [2] } }";
  const { stderr } = await cli(['--problem', './rota.js', '--count-only'], {
    cwd: scratch({ 'rota.js': ROTA.replace('MORE', sets) }),
  });
  expect(stderr).toMatch(/"sets.few.size" is not a member.*\n.*the set few: "solutions" is ignored/);
});
