import { expect, it } from 'vitest';
import { checkSize, processesThatFit } from '../../src/bench/plan/size.js';

const MB = 2 ** 20;
const MILLION = [{ instances: 1e6, characters: 81e6, solvers: 7 }];

function refusalOf(sets, options, usableBytes: number): string | undefined {
  try {
    checkSize(sets, options, usableBytes);
    return undefined;
  } catch (error) {
    return error.message;
  }
}

it('takes a million instances and seven solvers in 2 GB', () => {
  expect(refusalOf(MILLION, {}, 2048 * MB)).toBeUndefined();
});

it('refuses what cannot fit, with the figures and the fewest shards that do fit', () => {
  const message = refusalOf(MILLION, {}, 512 * MB);
  expect(message).toMatch(/needs about 1,\d{3} MB of memory, and there are 512 MB.* 7,000,000 rows.*--sample/);
  const of = Number(/--shard 1\/(\d+)/.exec(message)[1]);
  expect(refusalOf(MILLION, { shard: { index: 1, of } }, 512 * MB)).toBeUndefined();
  expect(refusalOf(MILLION, { shard: { index: 1, of: of - 1 } }, 512 * MB)).toContain(`--shard 1/${of} `);
});

it('counts the times of every round', () => {
  expect(refusalOf(MILLION, { rounds: 50 }, 2048 * MB)).toContain('in 50 rounds');
});

it('counts a process for each solver that is timed, which no shard makes fewer', () => {
  const setsOf = (solvers: number) => Array(3).fill({ instances: 10, characters: 810, solvers });
  const message = refusalOf(setsOf(100), { shard: { index: 1, of: 5 } }, 1024 * MB);
  expect(message).toMatch(/for each of 100 solvers\. Take 44 solvers at most, or use --count-only$/);
  expect(refusalOf(setsOf(44), {}, 1024 * MB)).toBeUndefined();
  expect(refusalOf(setsOf(45), {}, 1024 * MB)).toBeDefined();
  expect(refusalOf(setsOf(100), { countOnly: true }, 1024 * MB)).toBeUndefined();
});

it('has room for a process to count in, however little memory there is', () => {
  expect(processesThatFit(64 * MB)).toBeGreaterThan(0);
});

it('lets a small run try, however little memory there is', () => {
  expect(refusalOf([{ instances: 100, characters: 8100, solvers: 7 }], {}, 128 * MB)).toBeUndefined();
});

it('names --symmetries where they make the instances too many', () => {
  const sets = [{ instances: 2e6, characters: 162e6, solvers: 1 }];
  expect(refusalOf(sets, { symmetries: 100 }, 2048 * MB)).toContain('fewer --symmetries');
  expect(refusalOf(sets, {}, 2048 * MB)).not.toContain('--symmetries');
});
