import { describe, expect, test } from 'vitest';
import { summariseRun } from '../../src/analysis/summary.js';
import { extremesOf } from '../../src/report/html/extremes.js';
import { faultWarnings, runHeadline } from '../../src/report/html/headline.js';
import { lessonsOf } from '../../src/report/html/lessons.js';
import { renderPage } from '../../src/report/html/page.js';
import { type MadeSet, moduleOf, programOf, QUICK, SLOW, summaryOf } from './html-runs.js';

const limited = (from: number) => (id: number) => (id >= from ? ('node-limit' as const) : undefined);

describe('the headline', () => {
  test.each<[string, MadeSet, string]>([
    [
      'a sure gain',
      { solvers: [SLOW, QUICK] },
      'On mazes, quick ran 4.00x as fast as slow (95% interval 4.00 to 4.00), with 10.0x fewer nodes.',
    ],
    [
      'a gain on the same tree',
      { solvers: [SLOW, { ...QUICK, nodes: SLOW.nodes }] },
      'On mazes, quick ran 4.00x as fast as slow (95% interval 4.00 to 4.00), with as many nodes.',
    ],
    [
      'a sure gain before a larger one in doubt',
      { solvers: [SLOW, { name: 'jumpy', ns: 100, noise: 500 }, { name: 'steady', ns: 40_000 }] },
      'On mazes, steady ran 2.00x as fast as slow (95% interval 2.00 to 2.00).',
    ],
    [
      'a solver that needs no search',
      { solvers: [SLOW, { ...QUICK, nodes: 0 }], instances: 1 },
      'On mazes, quick ran 4.00x as fast as slow (95% interval 4.00 to 4.00), without a single guess.',
    ],
    [
      'a baseline that wins',
      { solvers: [QUICK, SLOW] },
      'On mazes, quick stayed ahead: slow ran at 0.250x its speed (95% interval 0.250 to 0.250).',
    ],
    [
      'a tie',
      { solvers: [SLOW, { ...SLOW, name: 'twin' }] },
      'On mazes, twin tied with slow (1.00x, 95% interval 1.00 to 1.00).',
    ],
    [
      'a tie that the slowest instance overturns',
      { solvers: [SLOW, { ...SLOW, name: 'uneven', slowdown: (id) => (id === 0 ? 0.1 : 10) }], instances: 2 },
      'On mazes, uneven was close to slow on a typical maze (1.00x), but ran at 0.149x its speed in total.',
    ],
    [
      'too much noise',
      { solvers: [SLOW, { ...SLOW, name: 'twin', noise: 8 }] },
      'On mazes, the timings cannot tell twin from slow (0.500x, 95% interval 0.0253 to 9.87).',
    ],
    [
      'one round',
      { solvers: [SLOW, QUICK], rounds: 1 },
      'On mazes, quick measured 4.00x the speed of slow in 1 round, too few for a verdict.',
    ],
    [
      'counts only',
      { solvers: [SLOW, QUICK], rounds: 0 },
      'On mazes, quick searched 10.0x fewer nodes than slow; nothing was timed.',
    ],
    [
      'neither counts nor times',
      { solvers: [SLOW, { name: 'mute' }], rounds: 0 },
      'On mazes, there is nothing to compare: no times, and node counts from fewer than two solvers.',
    ],
    ['one solver', { solvers: [SLOW] }, 'On mazes, slow solved 4 of 4 mazes, in 200 µs and 2,499 nodes on average.'],
    [
      'a limit',
      { solvers: [{ ...SLOW, status: limited(3) }, QUICK], rounds: 0 },
      'On mazes, quick ranks first, with 4 of 4 mazes solved; slow solved 3. ' +
        'On the 3 of 4 mazes that all compared solvers solved, quick searched 10.0x fewer nodes than slow; ' +
        'nothing was timed. A limit stopped slow at least once.',
    ],
    [
      'too little solved',
      { solvers: [{ ...SLOW, status: limited(1) }] },
      'On mazes, slow solved 1 of 4 mazes. A limit stopped slow at least once.',
    ],
    [
      'nothing solved',
      { solvers: [{ ...SLOW, status: limited(0) }] },
      'On mazes (4 mazes), nothing was solved. A limit stopped slow at least once.',
    ],
    [
      'sizes',
      { solvers: [{ ...SLOW, status: limited(3) }, QUICK], bySize: true, rounds: 0 },
      'On mazes at width = 6, quick searched 10.0x fewer nodes than slow; nothing was timed. ' +
        'A limit stopped slow at least once.',
    ],
    [
      'limits that stop most solvers',
      {
        solvers: [
          { name: 'a', status: limited(0) },
          ...['b', 'c'].map((name) => ({ name, status: () => 'stack-overflow' as const })),
          SLOW,
          QUICK,
        ],
        rounds: 0,
      },
      '2 of the 5 solvers overflowed the call stack and 1 reached the node limit. ' +
        'On mazes, quick searched 10.0x fewer nodes than slow; nothing was timed.',
    ],
    [
      'a mixed verdict',
      { solvers: [SLOW, { ...QUICK, slowdown: (id) => (id === 3 ? 16 : 1) }] },
      'On mazes, quick is mixed: 2.00x the speed of slow on a typical maze, but 0.571x in total.',
    ],
    [
      'a quick solver that hangs now and then',
      { solvers: [SLOW, { ...QUICK, status: limited(19) }], instances: 20 },
      'On mazes (the 19 of 20 mazes that all compared solvers solved), slow stayed ahead: quick solved 1 maze fewer, ' +
        'and ran at 4.00x its speed on the rest. A limit stopped quick at least once.',
    ],
    [
      'a sound gain before one that may come from a cache',
      { solvers: [SLOW, { name: 'memo', ns: 1, doubt: 'caching' }, { name: 'steady', ns: 40_000 }] },
      'On mazes, steady ran 2.00x as fast as slow (95% interval 2.00 to 2.00).',
    ],
    [
      'a batch',
      { solvers: [SLOW, programOf({ name: 'c', ns: 8000 }, 'batch')] },
      'On mazes, c ran 10.0x as fast as slow (in total time; 95% interval 10.0 to 10.0).',
    ],
    [
      'the ideas of bundled solvers, and then of the fastest',
      { solvers: [SLOW, { name: 'neat', parent: 'slow', ns: 40_000 }, QUICK, { name: 'fast', ns: 80 }] },
      'On mazes, the idea that buys most is that of quick: it ran 4.00x as fast as slow, with 10.0x fewer nodes. ' +
        'Next comes neat (2.00x over slow). Of all the solvers, fast ran 1,000x as fast as slow (95% interval 1,000 to 1,000).',
    ],
    [
      'the size at which solvers differ most',
      { solvers: [SLOW, { name: 'b', ns: 40_000, slowdown: (id) => (id === 1 ? 0.1 : 1) }], bySize: true },
      'On mazes at width = 5, b ran 20.0x as fast as slow (95% interval 20.0 to 20.0).',
    ],
    [
      'what is not yet run',
      { solvers: [SLOW], instances: 20, met: 1 },
      'On mazes, slow solved 1 of 1 maze, in 80.0 µs and 999 nodes. 19 of its 20 mazes are not yet run.',
    ],
    [
      'only faulty solvers',
      { solvers: [{ ...SLOW, status: () => 'wrong' }] },
      'On mazes (4 mazes), no solver was free of faults.',
    ],
    ['no results yet', { solvers: [SLOW], met: 0 }, 'On mazes, no maze has a result from every solver yet.'],
    ['an empty shard', { solvers: [SLOW], instances: 0 }, 'This run holds no maze of mazes.'],
  ])('tells of %s', (_, set, headline) => {
    const { text, sequel, caveat } = runHeadline(summaryOf([set]));
    expect([text, sequel, caveat].filter(Boolean).join(' ')).toBe(headline);
  });

  test('follows a baseline that is not the first solver', () => {
    const summary = summariseRun(summaryOf([{ solvers: [SLOW, QUICK] }]).run, 'quick');
    expect(runHeadline(summary).text).toMatch(/^On mazes, quick stayed ahead: slow ran at 0.250x/);
  });

  test('comes from the set with the largest sure gain', () => {
    const summary = summaryOf([
      { name: 'empty', solvers: [SLOW, QUICK], instances: 0 },
      { name: 'once', solvers: [SLOW, { ...QUICK, ns: 1 }], rounds: 1 },
      { name: 'best', solvers: [SLOW, { ...QUICK, ns: 8000 }] },
      { name: 'good', solvers: [SLOW, QUICK] },
    ]);
    expect(runHeadline(summary).text).toMatch(/^On best, quick ran 10.0x/);
  });

  test('never crowns a solver that gave a wrong answer, and warns of it', () => {
    const cheat = { name: 'cheat', ns: 1, status: (id: number) => (id === 0 ? ('wrong' as const) : undefined) };
    const summary = summaryOf([{ solvers: [SLOW, QUICK, cheat] }]);
    expect(runHeadline(summary).text).toContain('quick ran 4.00x');
    expect(faultWarnings(summary)).toEqual(['cheat gave a wrong answer on 1 of 4 mazes in mazes (maze m0).']);
    expect(faultWarnings(summaryOf([{ solvers: [SLOW, QUICK] }]))).toEqual([]);
  });
});

test('lessons are drawn only from sure timings', () => {
  const solvers = [SLOW, QUICK, moduleOf({ name: 'fussy', parent: 'slow', nodes: 9, ns: 160_000 })];
  expect(lessonsOf(summaryOf([{ solvers }]).sets[0])).toEqual([
    'The largest sure gain from one idea is that of quick, 4.00x as fast as slow.',
    'A smaller search need not be a quicker one: fussy took 100x fewer nodes than slow, but 2.00x as long.',
  ]);
  expect(lessonsOf(summaryOf([{ solvers, rounds: 2 }]).sets[0])).toEqual([]);
});

test.each([
  [1, 'on all 4 mazes, from 1 round.'],
  [3, 'on all 4 mazes, with 95% intervals from 3 rounds.'],
])('the ranking speaks of intervals only where it has some: %i', async (rounds, caption) => {
  expect(await renderPage(summaryOf([{ solvers: [SLOW, QUICK], rounds }]))).toContain(caption);
});

test('a solver that solved nothing has no best instance', () => {
  const [set] = summaryOf([{ solvers: [SLOW, QUICK, { name: 'stuck', status: limited(0) }] }]).sets;
  expect(extremesOf(set, 'slow').map(({ solver }) => solver.name)).toEqual(['quick']);
});
