import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { silentProbe } from '../../src/core/probes.js';
import { verifyQueens } from '../../src/problems/queens/board.js';
import { MAX_N } from '../../src/problems/queens/problem.js';
import { countAlone, loadKernel } from '../../src/solvers/queens/fast/kernel.js';
import { createJob, finishJob, startWorker } from '../../src/solvers/queens/fast/threads.js';
import fast from '../../src/solvers/queens/fast.js';
import fastThreads from '../../src/solvers/queens/fast-threads.js';

/** OEIS A000170, from N = 0. */
const TOTALS = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** The tally of one part. */
function countPart(n, part) {
  const { tally, countParts } = loadKernel();
  tally.fill(0);
  countParts(n, part, part + 1);
  return { count: tally[0], nodes: tally[1] };
}

/** The solutions that have these queens, given as row -> column, by a plain search. */
function completions(n, fixed) {
  const queens = Object.entries(fixed).map(([row, column]) => [Number(row), column]);
  const allowed = Array.from({ length: n }, (_, row) => {
    if (row in fixed) return 1 << fixed[row];
    return queens.reduce(
      (mask, [r, c]) => {
        const distance = Math.abs(r - row);
        return mask & ~((1 << c) | ((1 << c) << distance) | ((1 << c) >>> distance));
      },
      2 ** n - 1,
    );
  });
  const fill = (row, columns, left, right) => {
    if (row === n) return 1;
    let count = 0;
    for (let safe = allowed[row] & ~(columns | left | right); safe !== 0; safe &= safe - 1) {
      const bit = safe & -safe;
      count += fill(row + 1, columns | bit, (left | bit) >>> 1, (right | bit) << 1);
    }
    return count;
  };
  return fill(0, 0, 0, 0);
}

describe.each([fast, fastThreads])('$name', (solver) => {
  test.each(upTo(16))('counts all solutions for N = %i, and shows one', (n) => {
    const { count, solution } = solver.solve({ n }, Infinity, silentProbe);
    expect(count).toBe(TOTALS[n]);
    if (count === 0) expect(solution).toBeUndefined();
    else expect(verifyQueens({ n }, solution)).toBeUndefined();
  });

  test('counts up to N = 24', () => {
    expect([24, 25].map((n) => solver.supports({ n }, Infinity))).toEqual([true, false]);
  });
});

describe('fast', () => {
  test('finds a solution on every board that has one, in few nodes', () => {
    for (const n of upTo(MAX_N).filter((n) => n !== 2 && n !== 3)) {
      expect(fast.supports({ n }, 1)).toBe(true);
      const { count, solution, nodes } = fast.solve({ n }, 1, silentProbe);
      expect([n, count, verifyQueens({ n }, solution)]).toEqual([n, 1, undefined]);
      expect(nodes).toBeGreaterThanOrEqual(n);
      expect(nodes).toBeLessThan(10_000);
    }
  });

  test.each([1, 2])('stops at %i', (limit) => {
    const counts = upTo(8).map((n) => fast.solve({ n }, limit, silentProbe).count);
    expect(counts).toEqual(upTo(8).map((n) => Math.min(limit, TOTALS[n])));
  });

  // The top, right and bottom queen each stand 8 squares along their side. If the left one does too, a quarter turn
  // keeps the border, which then has 2 images. At N = 19 it may also stand in the middle row, which gives 8.
  test.each([
    [18, 16, { 9: 2 }],
    [19, 32, { 10: 2, 9: 8 }],
  ])('counts a part of N = %i on %i-bit lanes', (n, _, imagesByLeftRow) => {
    const expected = Object.entries(imagesByLeftRow)
      .map(([row, images]) => images * completions(n, { 0: 8, 8: n - 1, [n - 1]: n - 9, [row]: 0 }))
      .reduce((sum, count) => sum + count);
    expect(expected).toBeGreaterThan(0);
    expect(countPart(n, (8 * n + 8) * n + 8).count).toBe(expected);
  });

  test.each(upTo(8))('has a kernel that counts N = %i too', (n) => {
    expect(countAlone(n).count).toBe(TOTALS[n]);
  });

  test.each([2 ** 32 - 1, 2 ** 53 - 10 ** 6])('keeps a running total exact from %i on', (start) => {
    const { nodes } = countAlone(12);
    const { tally, partCount, countParts } = loadKernel();
    tally.fill(start);
    countParts(12, 0, partCount(12));
    expect([...tally].map(BigInt)).toEqual([BigInt(start) + 14200n, BigInt(start) + BigInt(nodes)]);
  });
});

describe('fast-threads', () => {
  test('only counts', () => {
    expect([1, 2, Infinity].map((limit) => fastThreads.supports({ n: 8 }, limit))).toEqual([false, false, true]);
  });

  test('has a worker that can do a whole job', async () => {
    const job = createJob(12);
    const worker = startWorker();
    worker.postMessage(job);
    await expect.poll(() => job.done.every(Boolean), { timeout: 60_000 }).toBe(true);
    await worker.terminate();
    expect(finishJob(job)).toEqual(countAlone(12));
  });

  test('counts the parts that a worker took and never finished', () => {
    const job = createJob(12);
    job.next[0] = 300;
    expect(finishJob(job)).toEqual(countAlone(12));
  });

  test('warns of a worker that fails, and carries on', async () => {
    const warned = once(process, 'warning');
    startWorker().postMessage({});
    expect((await warned)[0].message).toMatch(/^fast-threads lost a thread/);
    expect(fastThreads.solve({ n: 12 }, Infinity, silentProbe).count).toBe(14200);
  });

  test("adds workers' totals exactly beyond 2^32", () => {
    const job = createJob(12);
    job.next[0] = job.done.length;
    job.done.fill(1);
    job.tallies.fill(2 ** 32 + 1);
    expect(BigInt(finishJob(job).count)).toBe(BigInt(job.done.length) * (2n ** 32n + 1n));
  });

  test('runs its workers from a bundle in an ES module, and lets the process end', () => {
    const contents = `
      import { countTogether, createJob, finishJob, startWorker } from './threads.js';
      const job = createJob(12);
      startWorker().postMessage(job);
      while (!Atomics.load(job.done, job.done.length - 1));
      console.log(finishJob(job).count, countTogether(13).count);`;
    const resolveDir = fileURLToPath(new URL('../../src/solvers/queens/fast', import.meta.url));
    const options = { bundle: true, write: false, format: 'esm', platform: 'node' };
    const [{ text: input }] = buildSync({ stdin: { contents, resolveDir }, ...options }).outputFiles;
    const env = { ...process.env, FORCE_COLOR: '0' };
    const output = execFileSync(process.execPath, ['--input-type=module'], { input, env, timeout: 60_000 });
    expect(String(output).trim()).toBe('14200 73712');
  });
});
