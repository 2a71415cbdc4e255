import { join } from 'node:path';
import { expect, it } from 'vitest';
import { planRun } from '../../src/bench/plan/plan.js';
import { UsageError } from '../../src/core/errors.js';
import { withLauncher } from '../../src/load/launcher.js';
import type { RunOptions } from '../../src/options/table.js';
import { scratch } from '../cli/harness.js';
import { PUZZLES } from './small-solvers.js';

const folder = scratch({
  'empty.txt': '',
  'short.txt': `${'.'.repeat(81)}\n${'.'.repeat(81)}\n${'.'.repeat(80)}\n`,
  'clash.txt': `${PUZZLES[0]}\n33..............\n`,
  'function.cjs': 'module.exports = () => {};',
  'chess.js': 'export default { name: "mine", problem: "chess", solve() {} };',
  'queens.js': 'export default { name: "mine", problem: "queens", solve() {} };',
  'mine.py': '',
});
const at = (name: string) => join(folder, name);

async function planned(options: RunOptions) {
  const warnings: string[] = [];
  const plan = await withLauncher({ warn: (warning) => warnings.push(warning) }, (launcher) =>
    planRun(options, launcher),
  );
  const entries = [...plan.entries];
  return {
    warnings,
    sets: entries.flatMap((e) => (e.type === 'set' ? [[e.name, ...e.solvers.map(({ name }) => name)]] : [])),
    instances: entries.flatMap((entry) => (entry.type === 'instances' ? entry.items : [])),
    results: entries.flatMap((entry) => (entry.type === 'results' ? entry.items : [])),
  };
}

it.each<[string, RunOptions, RegExp]>([
  ['a missing file', { sets: [at('absent.txt')] }, /No such file.*absent\.txt/],
  ['an empty file', { sets: [at('empty.txt')] }, /empty\.txt is empty/],
  ['a line of 80 cells', { sets: [at('short.txt')] }, /short\.txt:3: 80 cells/],
  ['a mistyped set', { sets: ['esay'] }, /Did you mean "easy"/],
  ['a mistyped solver', { solvers: ['bitmsk'] }, /Did you mean "bitmask"/],
  ['a solver among the sets', { sets: ['easy', 'mrv'] }, /mrv is a solver, not a set/],
  ['a module among the sets', { sets: [at('queens.js')] }, /is a solver, not a set/],
  ['a module of the wrong shape', { solvers: [at('function.cjs')] }, /is a function.*export default \{ name/],
  ['an unknown problem', { solvers: [at('chess.js')] }, /"chess", and must be one of sudoku/],
  ['a program among the solvers', { solvers: [at('mine.py')] }, /use --exec/],
  ['a set that no solver solves', { sets: ['easy'], solvers: ['mirror'] }, /none of these solvers solves Sudoku/],
  ['a program on two problems', { programs: [{ name: 'mine', command: 'mine' }] }, /solves one problem/],
  [
    'a program called after a solver',
    { sets: ['easy'], solvers: ['all'], programs: [{ name: 'fast', command: 'a' }] },
    /two solvers are called/,
  ],
  ['a baseline that is not there', { sets: ['easy'], baseline: 'niave' }, /Did you mean "naive"/],
  ['a run that no machine could hold', { sets: ['easy'], rounds: 1e12 }, /needs about [\d,]+ MB of memory/],
  ['--n without queens', { sets: ['easy'], n: [8] }, /--n is for N-Queens/],
])('refuses %s', async (_, options, message) => {
  const error = await planned(options).catch((error) => error);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(message);
});

it("runs only a module's problem when no set is named, with the baseline first", async () => {
  const { sets } = await planned({ solvers: [at('queens.js'), 'mrv', 'propagate'], baseline: 'mrv' });
  expect(sets).toEqual([['queens', 'mrv', 'mine']]);
});

it.each([
  ['new,old', ['new', 'old']],
  ['new,fast,new', ['new', 'fast', 'old']],
])('puts programs where --solvers %s names them', async (solvers, order) => {
  const programs = ['old', 'new'].map((name) => ({ name, command: name }));
  const { sets, warnings } = await planned({ sets: ['easy'], solvers: solvers.split(','), programs });
  expect([sets, warnings]).toEqual([[['easy', ...order]], []]);
});

it('warns of a named solver that meets no set, and of no other', async () => {
  const { warnings } = await planned({ sets: ['easy'], solvers: ['all', 'fast', 'fast-threads', at('queens.js')] });
  expect(warnings).toEqual([
    expect.stringMatching(/^fast-threads is left out: it solves only N-Queens/),
    expect.stringMatching(/queens\.js is left out/),
  ]);
});

it('marks clashing givens invalid, names the cells, and keeps the rest', async () => {
  const { instances, results, warnings } = await planned({ sets: [at('clash.txt')], solvers: ['mrv'] });
  expect(instances).toHaveLength(2);
  expect(results).toMatchObject([{ id: 1, status: 'invalid' }]);
  expect(warnings).toEqual([expect.stringContaining('r1c1 and r1c2')]);
});

it('draws symmetries from the seed and the puzzle alone', async () => {
  const inputs = async (set: string, seed: number) =>
    (await planned({ sets: [set], solvers: ['mrv'], symmetries: 3, seed })).instances.map(({ input }) => input);
  const second = await inputs('hard/2', 1);
  expect(new Set(second).size).toBe(3);
  expect((await inputs('hard', 1)).slice(3, 6)).toEqual(second);
  expect(await inputs('hard/2', 2)).not.toEqual(second);
});

it('runs queens as given under --symmetries, and says so', async () => {
  const { instances, warnings } = await planned({ n: [8], solvers: ['mrv'], symmetries: 3 });
  expect(instances).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining('no symmetries')]);
});
