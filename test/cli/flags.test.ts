import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import open from 'open';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import run from '../../src/cli/commands/run.js';
import { openPage, refuseSwallowedFlags } from '../../src/cli/invocation.js';
import { lineOf } from '../../src/cli/line.js';
import { makeFolder } from '../../src/system/files.js';
import { scratch } from './harness.js';
import { parsed } from './parsed.js';

vi.mock('open', () => ({ default: vi.fn() }));

afterEach(() => vi.unstubAllEnvs());

it('reads limits as people write them', () => {
  const nodes = (text: string) => parsed('--max-nodes', text).maxNodes;
  const ms = (text: string) => parsed('--timeout', text).timeoutMs;
  expect(['1.5M', '200k', '1,000', '1e6', 'none'].map(nodes)).toEqual([1.5e6, 2e5, 1000, 1e6, Infinity]);
  expect(['500ms', '0.4s', '60', '5m', '2h'].map(ms)).toEqual([500, 400, 60_000, 300_000, 7_200_000]);
  for (const text of ['0', '-1', '1,5', 'ten', '5 parsecs']) {
    expect(() => nodes(text)).toThrow('--max-nodes takes');
    expect(() => ms(text)).toThrow('--timeout takes');
  }
});

it('refuses --n 0, and a flag that is given twice', () => {
  expect(() => parsed('--n', '0')).toThrow('--n takes');
  expect(() => parsed('--goal', 'first', '--goal', 'all')).toThrow('more than once');
});

it('takes a value after a space or =, a short flag, and either spelling', () => {
  expect(parsed('-n', '8', '--rounds=3', '--colors', '3', '--quick', '--solver', 'a,b', '--solvers', 'c')).toEqual({
    n: [8],
    rounds: 3,
    colours: [3],
    quick: true,
    solvers: ['a', 'b', 'c'],
  });
  expect(parsed('-n4', '--countOnly', 'false', '--skip-bad', 'true', '--no-quick')).toEqual({
    n: [4],
    countOnly: false,
    skipBad: true,
    quick: false,
  });
  for (const args of [['--rounds'], ['--rounds', '--quick'], ['--rounds=']]) {
    expect(() => parsed(...args)).toThrow('--rounds needs a value');
  }
});

it('takes no pasted puzzle, lone dash or word after a switch for a flag or its value', () => {
  const words = ['--3-2-6--9--3-5--1', '-', 'hard', '-1-2-3-4-5-6-7-8-9'];
  expect(lineOf([...words.slice(0, 2), '--quick', ...words.slice(2)], [run]).words).toEqual(words);
});

it('splits --exec at the = after the name, and at no other', () => {
  expect(parsed('--exec', 'my c=./a --depth=3').programs).toEqual([{ name: 'my c', command: './a --depth=3' }]);
  expect(() => parsed('--exec', './a --depth=3')).toThrow('"mine=./a --depth=3"');
});

it.each([
  [{ npm_config_quick: 'true' }, [], '--quick'],
  [{ npm_config_rounds: '5', npm_config_solvers: 'true' }, ['hard', 'mrv'], '--rounds, --solvers'],
  [{}, ['4..8', 'queens'], '--n'],
])('refuses to run without a flag that npm kept: %j %j', (env, args, flags) => {
  for (const [name, value] of Object.entries({ ...env, npm_lifecycle_event: 'bench' })) vi.stubEnv(name, value);
  expect(() => refuseSwallowedFlags(['quick', 'rounds', 'n', 'solvers'], args)).toThrow(
    `npm kept ${flags} for itself. Put -- first, as in: npm run bench -- hard`,
  );
});

it('on Windows, suggests npm.cmd, to which PowerShell passes --', () => {
  vi.stubEnv('npm_lifecycle_event', 'bench');
  vi.stubEnv('npm_config_quick', 'true');
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  expect(() => refuseSwallowedFlags(['quick'], [])).toThrow(/PowerShell.* npm\.cmd run bench -- hard/);
});

it('opens a page by its path, since only a path is translated for the browser of WSL', async () => {
  await openPage('my run/report.html');
  expect(open).toHaveBeenCalledWith(resolve('my run/report.html'));
});

it('refuses an output folder that cannot be made', () => {
  const folder = scratch({ file: '' });
  expect(() => makeFolder(join(folder, 'file'))).toThrow('is a file');
  expect(() => makeFolder(join(folder, 'file', 'below'))).toThrow();
  if (existsSync('/proc/self')) expect(() => makeFolder('/proc/no/such')).toThrow('ENOENT');
});
