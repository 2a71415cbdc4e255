import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solverWords } from '../../src/cli/advice/words.js';
import { programsOf } from '../../src/load/programs.js';
import { cli, parseCsv, scratch } from './harness.js';
import { parsed } from './parsed.js';

const paramsOf = (...param: string[]) => parsed(...param.flatMap((text) => ['--param', text])).params;

test('numbers arrive as numbers, and words as words', () => {
  expect(paramsOf('k=-1..1,8', ' rate = .5, 1e-3', 'order=up,0x1', 'k=8,9')).toEqual({
    k: [-1, 0, 1, 8, 9],
    rate: [0.5, 0.001],
    order: ['up', '0x1'],
  });
});

test('true and false arrive as booleans, in the solver and in the record', async () => {
  const cwd = scratch({
    'mine.ts': `export default ({ prune }) => ({
      name: 'mine',
      problem: 'queens',
      solve: () => ({ count: 2, solution: [2, 4, 1, 3], nodes: prune ? 10 : 20 }),
    });`,
  });
  await cli(['--n', '4', '--solvers', './mine.ts', '--param', 'prune=false,true', '--count-only'], { cwd });
  const { stdout } = await cli(['report', '--format', 'csv'], { cwd });
  expect(parseCsv(stdout).map(({ solver, nodes }) => `${solver} ${nodes}`)).toEqual([
    'mine[prune=false] 20',
    'mine[prune=true] 10',
  ]);
});

test.each([
  [['k'], 'NAME=VALUES'],
  [['k=1,,2'], 'NAME=VALUES'],
  [['k=4..1'], 'rising range'],
  [['k=0.1..0.5'], 'whole numbers'],
  [['k=1..20', 'j=1..20'], '400 settings'],
  [['k=1..99999999999'], 'too many'],
  [['file=a,b'], 'cannot be called file'],
])('refuses %j', (texts, words) => {
  expect(() => paramsOf(...texts)).toThrow(words);
});

test('a program gets the parameters that it names, as text', async () => {
  const programs = await programsOf({ name: 'p', command: './p {k}' }, { k: [1, 'a; b'], other: [1, 2] });
  expect(programs.map(({ name, origin }) => [name, origin.command])).toEqual([
    ['p[k=1]', './p 1'],
    ['p[k=a; b]', './p "a; b"'],
  ]);
});

test('a command that repeats a solve has its setting', () => {
  const origin = { kind: 'module', path: 'mine.ts', setting: { k: 2 } };
  expect(solverWords({ name: 'mine[k=2]', origin })).toEqual(['--solver', 'mine.ts', '--param', 'k=2']);
});

test('each setting is a solver, and the page charts them and warns of the choice', async () => {
  const cwd = scratch({
    'mine.ts': `export default ({ k }) => ({
      name: 'mine',
      problem: 'queens',
      solve: () => ({ count: 2, solution: [2, 4, 1, 3], nodes: 10 + (k - 2) ** 2 }),
    });`,
  });
  const flags = ['--n', '4', '--solvers', './mine.ts', '--param', 'k=1..3', '--count-only', '--format', 'csv'];
  const { stdout, stderr } = await cli(flags, { cwd });
  expect(parseCsv(stdout).map(({ solver, nodes }) => `${solver} ${nodes}`)).toEqual([
    'mine[k=1] 11',
    'mine[k=2] 10',
    'mine[k=3] 11',
  ]);
  const page = readFileSync(join(cwd, 'results', 'latest', 'report.html'), 'utf8');
  expect(page).toContain('Nodes against k');
  expect(page).toContain('mine[k=2] measured best of 3 settings');
  const command = 'run queens --n 5 --solvers ./mine.ts --param k=1,2 --count-only';
  expect(page).toContain(command);
  expect(stderr).toContain(command);
});

test('of settings that do the same work, none is called the best', async () => {
  const cwd = scratch({
    'mine.ts': `export default () => ({
      name: 'mine',
      problem: 'queens',
      solve: () => ({ count: 2, solution: [2, 4, 1, 3], nodes: 9 }),
    });`,
  });
  const { stdout } = await cli(['--n', '4', '--solvers', './mine.ts', '--param', 'k=1..3', '--count-only'], { cwd });
  expect(stdout).toContain('mine[k=3]');
  expect(stdout).not.toContain('the best');
});

test('a parameter that no solver takes is refused', async () => {
  expect(await cli(['--n', '4', '--param', 'k=1..3'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no solver takes --param k'),
  });
});

test('a misspelt parameter is warned of, and a function that clones its setting still loads', async () => {
  const solver = (name) =>
    `({ name: '${name}', problem: 'queens', solve: () => ({ count: 2, solution: [2, 4, 1, 3] }) })`;
  const cwd = scratch({
    'mine.ts': `export default ({ depth = 1 }) => ${solver('mine')};`,
    'clones.ts': `export default (setting) => structuredClone(setting) && ${solver('clones')};`,
  });
  const flags = ['--n', '4', '--solvers', './mine.ts,./clones.ts', '--param', 'dept=1', '--count-only'];
  const { status, stderr } = await cli(flags, { cwd });
  expect(status).toBe(0);
  expect(stderr.match(/\S+ seems to ignore.*/g)).toEqual([
    './mine.ts seems to ignore --param dept. Its function reads depth.',
  ]);
});
