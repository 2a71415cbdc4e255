import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratch } from './harness.js';

const MINE = `import { waste } from './waste.ts';
export default {
  name: 'mine',
  problem: 'queens',
  solve: () => ({ count: 2 + waste(), solution: [2, 4, 1, 3] }),
};`;

const WASTE = `type Sum = number;

export function waste(): Sum {
  let sum = 0;
  for (let step = 1; step < 1e6; step++) sum += Math.sqrt(step);
  return Number(sum < 0);
}`;

test.concurrent("a wasteful helper heads the list, at its line in the source, and the file has only the user's frames", async () => {
  const cwd = scratch({ 'mine.ts': MINE, 'waste.ts': WASTE });
  const { stdout, status } = await cli(['profile', '--n', '4', '--solver', './mine.ts'], { cwd });
  expect(status).toBe(0);
  expect(stdout.split('\n').find((line) => /\d%/.test(line))).toMatch(/^\s*waste .* waste\.ts:3\s*$/);
  expect(stdout).toContain('Garbage collection');

  const { nodes, samples, timeDeltas } = JSON.parse(readFileSync(join(cwd, 'solver.cpuprofile'), 'utf8'));
  const files = nodes.flatMap(({ callFrame }) => callFrame.url.split('/').pop() || []);
  expect(new Set(files)).toEqual(new Set(['mine.ts', 'waste.ts']));
  expect(timeDeltas).toHaveLength(samples.length);
});

test.concurrent("a helper that V8 inlines is still named, and the harness's garbage is not the solver's", async () => {
  const mine = `function waste(seed) {
    let sum = 0;
    for (let step = 1; step < 400; step++) sum += Math.sqrt(step + seed);
    return sum < 0 ? 1 : 0;
  }
  function search(depth) {
    return depth === 0 ? 0 : waste(depth) + search(depth - 1);
  }
  const answer = { count: 2, solution: [2, 4, 1, 3] };
  export default { name: 'mine', problem: 'queens', solve: () => (search(2) ? null : answer) };`;
  const { stdout } = await cli(['profile', '--n', '4', '--solver', './mine.ts'], { cwd: scratch({ 'mine.ts': mine }) });
  expect(stdout.split('\n').find((line) => /\d%/.test(line))).toMatch(/^\s*waste .* mine\.ts:1\s*$/);
  expect(Number(/Garbage collection: ([\d.]+)%/.exec(stdout)?.[1])).toBeLessThan(3);
});

test.concurrent('a nested function is named even if it is collected after each solve, and CommonJS has its garbage', async () => {
  const mine = `require('node:v8').setFlagsFromString('--expose-gc');
  const collect = require('node:vm').runInNewContext('gc');
  function attempt() {
    const waste = (depth) => (depth === 0 ? 1 : waste(depth - 1) + waste(depth - 1));
    return waste(19);
  }
  const solve = async () => {
    await attempt();
    collect({ type: 'minor' });
    globalThis.kept = Array.from({ length: 3000 }, () => ({}));
    return { count: 2, solution: [2, 4, 1, 3] };
  };
  module.exports = { name: 'mine', problem: 'queens', solve };`;
  const cwd = scratch({ 'mine.cjs': mine });
  const { stdout } = await cli(['profile', '--n', '4', '--solver', './mine.cjs'], { cwd });
  expect(stdout).toMatch(/waste +\d\d\.\d% .* mine\.cjs:4/);
  expect(Number(/Garbage collection: ([\d.]+)%/.exec(stdout)?.[1])).toBeGreaterThan(0);
});

test.concurrent('a wrong solver is not profiled', async () => {
  const cwd = scratch({ 'mine.ts': MINE.replace('[2, 4, 1, 3]', '[1, 2, 3, 4]'), 'waste.ts': WASTE });
  expect(await cli(['profile', '--n', '4', '--solver', './mine.ts'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('mine cannot be profiled: wrong'),
  });
});
