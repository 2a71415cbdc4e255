import { describe, expect, it } from 'vitest';
import { growthOf, growthThrough } from '../../src/analysis/growth.js';
import { Random } from '../../src/core/random.js';
import { renderPage } from '../../src/report/html/page.js';
import { growthPhrase } from '../../src/report/phrases.js';
import { markdownOf, printed, QUICK, SLOW, summaryOf } from '../made-runs.js';
import { readReference } from '../reference/checks.js';

const range = (first, last, step = 1) =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, at) => first + at * step);

function said(sizes, nodesAt) {
  const growth = growthThrough(sizes.map((n) => [n, nodesAt(n)]));
  return growth && growthPhrase(growth, 'n');
}

const SMALL = [range(4, 8), range(1, 10), range(1, 24), range(10, 13), range(5, 20, 5), [2, 3, 5, 8, 13, 21]];
const LARGE = [range(100, 1000, 100), [10, 100, 1000, 10_000], range(1000, 1004)];

it.each([
  ['about doubles with each step, as n * 2^n', (n) => (n + 4) * 2 ** (n - 1) - 2, SMALL],
  ['doubles with each step', (n) => 6 * 2 ** n - 2 * n - 5, SMALL],
  ['doubles with each step', (n) => 2 ** n + 1000, SMALL],
  ['grows 3x with each step', (n) => (3 ** n - 1) / 2, SMALL],
  ['grows as n^2', (n) => (n * (n + 1)) / 2 + n + 2, [...SMALL, ...LARGE]],
  ['grows as n^2', (n) => (n + 2) * (n + 5), [...SMALL, ...LARGE]],
  ['grows as n^3', (n) => n ** 3 + 50 * n, [range(4, 8), range(1000, 1004)]],
  ['grows linearly, as n', (n) => 2 * n + 100, [...SMALL, ...LARGE]],
  ['stays the same', () => 7, SMALL],
  ['stays the same', () => 0, SMALL],
  ['grows about 1.6x with each step', (n) => Math.round(1.618 ** n) - 1, [range(1, 25), range(10, 30, 5)]],
  ['grows about as n^2', (n) => Math.floor(n ** 2 / 7), [range(10, 100, 10)]],
])('says "%s" of %s', (phrase, nodesAt, ranges) => {
  for (const sizes of ranges) expect(said(sizes, nodesAt), String(sizes)).toBe(phrase);
});

it('sees an exponential through a little noise, and nothing in much', () => {
  const random = new Random(1);
  const noisy = (spread) => said(range(20, 200, 20), (n) => 100 * 2 ** (n / 20) * spread ** random.fraction());
  expect(noisy(1.1)).toBe('doubles about every 20 steps');
  for (let trial = 0; trial < 100; trial++) expect(noisy(20)).toBeUndefined();
});

it('says nothing of three sizes, or of counts that fall', () => {
  expect(said([4, 5, 6], (n) => 2 ** n)).toBeUndefined();
  expect(said(range(1, 9), (n) => 100 - n)).toBeUndefined();
  expect(said(range(1, 9), (n) => 2 ** (10 - n))).toBeUndefined();
});

describe('N-Queens', () => {
  const reference = readReference('queens.csv');
  const saidOf = (column, sizes) => said(sizes, (n) => Number(reference[n - 1][column]));
  const everyRange = (most) =>
    range(1, most).flatMap((first) => range(first, most).flatMap((last) => [1, 2].map((by) => range(first, last, by))));

  it.each([
    ['nodes_all', 19],
    ['mrv_nodes_all', 13],
  ])('is never given a fixed factor or a power: %s', (column, most) => {
    for (const sizes of everyRange(most)) expect(saidOf(column, sizes) ?? 'faster', String(sizes)).toMatch(/faster/);
    for (const last of [12, 13]) expect(saidOf(column, range(4, last))).toMatch(/^grows faster than any fixed factor/);
  });

  it('follows no law up to the first solution', () => {
    for (const first of range(1, 12)) {
      for (const last of range(first, 33)) expect(saidOf('nodes_first', range(first, last))).toBeUndefined();
    }
  });
});

describe('in a run', () => {
  const ladder = (solvers) => summaryOf([{ solvers, bySize: true, instances: 12 }]);

  it('stops at the first size that a limit cut off, and leaves out a solver that was wrong', () => {
    const cut = { ...SLOW, status: (id) => (id === 6 ? 'node-limit' : undefined) };
    const wrong = { ...QUICK, status: (id) => (id === 11 ? 'wrong' : undefined) };
    const [{ groups }] = ladder([cut, wrong]).sets;
    expect(growthOf(groups, 0)).toMatchObject({ degree: 1, from: groups[0].size, to: groups[5].size });
    expect(growthOf(groups, 1)).toBeUndefined();
  });

  it('is in the terminal, Markdown and the page', async () => {
    const summary = ladder([SLOW, QUICK]);
    const terminal = printed(summary, { details: true });
    for (const text of [terminal, markdownOf(summary), await renderPage(summary)]) {
      expect(text).toMatch(/How nodes grow.*slow, quick.*grows linearly/s);
    }
  });

  it('says what a step is, where it speaks of one', () => {
    const linear = ladder([SLOW]);
    expect(markdownOf(linear)).not.toContain('A step');
    for (const { size, solvers } of linear.sets[0].groups) solvers[0].figures.nodesMean = 2 ** size;
    expect(markdownOf(linear)).toMatch(/doubles with each step.*A step adds 1 to width/s);
  });
});
