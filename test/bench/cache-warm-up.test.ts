import { expect, it } from 'vitest';
import { chooseCacheWarmUps } from '../../src/bench/time/cache-warm-up.js';
import { upTo } from '../entries.js';

/** The ids of each solver's cache warm-up, from each solver's milliseconds on each instance. */
function warmUps(choices: number[][], ...ms: number[][]) {
  const costs = ms.map((own) => (id: number) => own[id] * 1e6);
  return chooseCacheWarmUps(choices, costs);
}

it('gives each solver the instances that are short for it', () => {
  expect(warmUps([[0, 1, 2]], [0.1, 0.1, 0.1], [0.1, 50, Infinity], [50, 50, 50])).toEqual([[0, 1, 2], [0], []]);
});

it('takes a later choice only for a solver that has nothing short in the earlier ones', () => {
  expect(warmUps([[], [0], [1]], [0.1, 0.1], [50, 0.1])).toEqual([[0], [1]]);
});

it('gives close rivals all a cache warm-up or none, wherever their times lie', () => {
  const rivals = upTo(100).map((step) => {
    const ms = 0.1 * 1.05 ** step;
    return warmUps([[0]], [1.3 * ms], [ms], [1.69 * ms]).map(({ length }) => length);
  });
  expect(new Set(rivals.map(String))).toEqual(new Set(['1,1,1', '0,0,0']));
});

it('keeps a cache warm-up to a few instances', () => {
  const [ids] = warmUps([upTo(1000)], Array(1000).fill(0.001));
  expect(ids.length).toBeGreaterThan(0);
  expect(ids.length).toBeLessThan(100);
});
