import { describe, expect, test } from 'vitest';
import { extremesOf } from '../../src/analysis/extremes.js';
import { summariseRun } from '../../src/analysis/summary.js';
import { summaryRows } from '../../src/report/columns.js';
import { renderPage } from '../../src/report/html/page.js';
import {
  conclusionIn,
  type MadeSet,
  markdownOf,
  moduleOf,
  printed,
  programOf,
  prose,
  QUICK,
  SLOW,
  saidOf,
  summaryOf,
} from '../made-runs.js';

const from = (first: number, status) => (id: number) => (id >= first ? status : undefined);
const limited = (first: number) => from(first, 'node-limit');
const only = (at: number, status) => (id: number) => (id === at ? status : undefined);
const setting = (k: number, slowdown) => ({
  name: `mine[k=${k}]`,
  slowdown,
  origin: { kind: 'module', path: '/mine.ts', setting: { k } } as const,
});

describe('the conclusion', () => {
  test.each<[string, MadeSet, string]>([
    ['a sure gain', { solvers: [SLOW, QUICK] }, 'quick was 4.00x as fast as slow on mazes.'],
    ['a baseline that wins', { solvers: [QUICK, SLOW] }, 'quick was 4.00x as fast as slow on mazes.'],
    [
      "a user's solver that loses",
      { solvers: [QUICK, moduleOf(SLOW)] },
      'slow was slower than quick, at 0.250x its speed on mazes.',
    ],
    [
      "a user's baseline that loses",
      { solvers: [moduleOf(SLOW), QUICK] },
      'slow was slower than quick, at 0.250x its speed on mazes.',
    ],
    [
      "the user's solver, beside a faster one",
      { solvers: [SLOW, moduleOf(QUICK), { name: 'tuned', ns: 1 }] },
      'quick was 4.00x as fast as slow on mazes.',
    ],
    [
      'a sure gain before a larger one in doubt',
      { solvers: [SLOW, { name: 'jumpy', ns: 100, noise: 500 }, { name: 'steady', ns: 40_000 }] },
      'steady was 2.00x as fast as slow on mazes.',
    ],
    [
      'a tie',
      { solvers: [SLOW, { ...SLOW, name: 'twin' }] },
      'On mazes, twin tied with slow, at 1.00x (1.00–1.00) its speed.',
    ],
    [
      'students who tie',
      { solvers: [SLOW, ...['a', 'b', 'c', 'd'].map((name) => moduleOf({ name, ns: 20_000 }))] },
      'On mazes, a, b, c and d share rank 1, at 4.00x the speed of slow.',
    ],
    [
      'too much noise',
      { solvers: [SLOW, { ...SLOW, name: 'twin', noise: 8 }] },
      'On mazes, twin cannot be told apart from slow by these timings, at 0.500x (0.0253–9.87) its speed.',
    ],
    [
      'one round',
      { solvers: [SLOW, QUICK], rounds: 1 },
      'On mazes, quick measured 4.00x the speed of slow, in too few rounds for a verdict.',
    ],
    [
      'counts only',
      { solvers: [SLOW, QUICK], rounds: 0 },
      'On mazes, quick searched 10.0x fewer nodes than slow in total.',
    ],
    [
      'neither counts nor times',
      { solvers: [SLOW, { name: 'mute' }], rounds: 0 },
      'On mazes, slow and mute solved 4 of 4 mazes.',
    ],
    ['one solver', { solvers: [SLOW] }, 'On mazes, slow solved 4 of 4 mazes, in 200 µs and 2,499 nodes on average.'],
    [
      'one instance, by its name',
      { solvers: [SLOW], instances: 1 },
      'On mazes/m0, slow solved the maze, in 80.0 µs and 999 nodes.',
    ],
    [
      'a limit',
      { solvers: [{ ...SLOW, status: limited(3) }, QUICK] },
      'On mazes, quick ranks first: it solved 4 of 4 mazes; slow reached the limit of 1,000,000 nodes, and solved only 3. quick was 4.00x as fast as slow on 3 of the 4 mazes of mazes.',
    ],
    ['nothing solved', { solvers: [{ ...SLOW, status: limited(0) }] }, 'On mazes, nothing was solved.'],
    [
      'a mixed verdict',
      { solvers: [SLOW, moduleOf({ ...QUICK, slowdown: (id) => (id === 3 ? 16 : 1) })] },
      'On mazes, quick is mixed against slow: it ran at 2.00x (2.00–2.00) its speed on a typical maze and 0.571x (0.571–0.571) in total.',
    ],
    [
      'a gain that the total does not match',
      { solvers: [SLOW, { ...QUICK, ns: 800, slowdown: (id) => (id === 3 ? 81 : 1) }] },
      'quick was 33.3x as fast as slow on a typical maze of mazes.',
    ],
    [
      'a quick solver that hangs now and then',
      { solvers: [SLOW, moduleOf({ ...QUICK, status: only(19, 'timeout') })], instances: 20 },
      'On mazes, quick reached the timeout of 1 s on 1 of 20 mazes (maze m19). On mazes, slow ranks first: it solved 20 of 20 mazes; quick solved only 19.',
    ],
    [
      'a sound gain, and not one that may come from a cache',
      {
        solvers: [SLOW, moduleOf({ name: 'memo', ns: 1, doubt: 'caching' }), moduleOf({ name: 'steady', ns: 40_000 })],
      },
      'On mazes, memo may be caching answers: solving an instance again is far quicker. steady was 2.00x as fast as slow on mazes.',
    ],
    [
      'a batch',
      { solvers: [SLOW, programOf({ name: 'c', ns: 8000 }, 'batch')] },
      'c was 10.0x as fast as slow in total on mazes.',
    ],
    [
      'the idea that buys most, and then the winner',
      {
        solvers: [
          SLOW,
          { name: 'neat', parent: 'slow', ns: 40_000 },
          { ...QUICK, nodes: SLOW.nodes },
          { name: 'tuned', ns: 80 },
        ],
      },
      'On mazes, the idea of quick buys most: it made the same search 4.00x as fast as slow. tuned ranks first: it was 1,000x as fast as slow on mazes.',
    ],
    [
      'two ideas that buy about the same',
      { solvers: [SLOW, QUICK, { ...QUICK, name: 'near', noise: 1.1 }] },
      'On mazes, quick was 4.00x as fast as slow, with 10.0x fewer nodes on a typical maze. quick and near share rank 1, at 3.87x to 4.00x the speed of slow.',
    ],
    [
      'the setting that is best over all sizes',
      { solvers: [setting(1, () => 4), setting(2, (id) => (id === 0 ? 0.01 : 5)), setting(3, () => 2)], bySize: true },
      'mine[k=3] ranks first: it was 2.00x as fast as mine[k=1] in total on mazes.',
    ],
    [
      'the sizes that have enough rounds',
      { solvers: [SLOW, moduleOf(QUICK)], bySize: true, lastRounds: 1 },
      'quick was 4.00x as fast as slow in total on mazes at width = 4..6.',
    ],
    [
      'a size with one round that upsets the others',
      { solvers: [SLOW, moduleOf({ ...QUICK, slowdown: (id) => (id === 3 ? 99 : 1) })], bySize: true, lastRounds: 1 },
      'On mazes, quick measured 0.0995x the speed of slow in total, in too few rounds for a verdict.',
    ],
    [
      'the spread over symmetries',
      { solvers: [{ name: 'lucky', nodesOn: (id) => (id % 2 ? 99 : 9) }], symmetries: 2, rounds: 0 },
      'On mazes, compared with the easiest symmetry of the median maze, the hardest took 10.0x the nodes for lucky. lucky solved 4 of 4 mazes, in 54 nodes on average.',
    ],
    [
      'growth',
      {
        solvers: [
          { name: 'a', nodesOn: (id) => 16 * 2 ** id },
          { name: 'b', nodesOn: (id) => 40 + 10 * id },
        ],
        bySize: true,
        instances: 5,
        rounds: 0,
      },
      'On mazes, as width rises, the node count of a doubles with each step, while that of b grows linearly, as width. b searched 1.65x fewer nodes than a in total.',
    ],
    [
      'a peak',
      {
        solvers: [{ name: 'a', nodesOn: (id) => [9, 900, 30][id >> 1] }],
        bySize: true,
        instances: 6,
        ofASize: 2,
        isSolvable: (id) => id < 3,
        rounds: 0,
      },
      'On mazes, the search peaks at width = 5, where 1 of 2 have a solution: a took 900 nodes there, against 9 at 4 and 30 at 6. a solved 6 of 6 mazes, in 313 nodes on average.',
    ],
    [
      'only faulty solvers',
      { solvers: [{ ...SLOW, status: () => 'wrong' }] },
      'On mazes, slow gave a wrong answer on 4 of 4 mazes. On mazes, no solver was free of faults.',
    ],
    [
      'an answer that nothing confirms, before its solver ranks',
      {
        solvers: [{ ...SLOW, status: limited(0) }, moduleOf({ name: 'stub', result: { confirmed: false } })],
        instances: 1,
      },
      'On mazes/m0, nothing confirms the answers of stub. stub ranks first: it solved the maze; slow reached the limit of 1,000,000 nodes.',
    ],
    [
      "the runner-up of a user's baseline",
      { solvers: [moduleOf({ name: 'mine', ns: 1000 }), SLOW, { name: 'good', ns: 1100 }] },
      'mine ranks first: it was 1.10x as fast as good on mazes.',
    ],
    [
      'no race with a baseline that is in doubt',
      { solvers: [moduleOf({ name: 'memo', ns: 1, doubt: 'prepare' }), moduleOf(SLOW)] },
      'On mazes, memo works in prepare, which is not timed, for far longer than in solve. On mazes, memo and slow solved 4 of 4 mazes.',
    ],
    [
      'a size with one round that reverses the others',
      {
        solvers: [
          { ...SLOW, slowdown: (id) => (id === 3 ? 999 : 1) },
          moduleOf({ ...QUICK, slowdown: (id) => (id === 3 ? 5600 : 1) }),
        ],
        bySize: true,
        lastRounds: 1,
      },
      'On mazes, quick measured 0.714x the speed of slow in total, in too few rounds for a verdict.',
    ],
    ['no results yet', { solvers: [SLOW], met: 0 }, 'On mazes, no maze has a result from every solver yet.'],
    ['an empty shard', { solvers: [SLOW], instances: 0 }, 'On mazes, this run holds no maze.'],
  ])('tells of %s', (_, set, conclusion) => {
    expect(conclusionIn(summaryOf([set])).join(' ')).toBe(conclusion);
  });

  test('follows a baseline that is not the first solver', () => {
    const { run } = summaryOf([{ solvers: [SLOW, { name: 'even', ns: 40_000 }, moduleOf(QUICK)] }]);
    expect(conclusionIn(summariseRun(run, 'even'))).toEqual([
      'quick ranks first: it was 2.00x as fast as even on mazes.',
    ]);
  });

  test('covers every set, and gives a loss beside a gain', () => {
    const sets = [8000, 20_000, 160_000].map((ns, at) => ({
      name: `set${at}`,
      solvers: [SLOW, moduleOf({ ...QUICK, ns })],
    }));
    expect(conclusionIn(summaryOf(sets))).toEqual([
      'quick was 10.0x as fast as slow on set0 and 4.00x on set1.',
      'quick was slower than slow, at 0.500x its speed on set2.',
    ]);
  });

  test('names the loss of a winner on a set that another wins', () => {
    const sets = [800, 8_000_000].map((ns, at) => ({
      name: `set${at}`,
      solvers: [SLOW, moduleOf({ name: 'a', ns }), moduleOf({ name: 'b', ns: 40_000 })],
    }));
    expect(conclusionIn(summaryOf(sets))).toContain('a was slower than slow, at 0.0100x its speed on set1.');
  });

  test('credits neither a bundled solver that gives out before the first does, nor a setting that is wrong elsewhere', () => {
    const hanging = [undefined, limited(0)].map((status, at) => ({
      name: `set${at}`,
      solvers: [SLOW, { ...QUICK, status }],
    }));
    expect(conclusionIn(summaryOf(hanging)).join(' ')).toMatch(/^On set1, quick reached the limit(?!.*as fast)/);
    const swept = [undefined, only(0, 'wrong')].map((status, at) => ({
      name: `set${at}`,
      solvers: [1, 2, 3].map((k) => ({ ...setting(k, () => k), status: k === 1 ? status : undefined })),
    }));
    expect(saidOf(summaryOf(swept)).join(' ')).not.toMatch(/k=1\] (measured best|ranks|was)|slower than mine\[k=1/);
  });

  test('keeps the gain of a solver that reaches a limit on another set less often than its rival', () => {
    const sets = [4, 3].map((first, at) => ({
      name: `set${at}`,
      solvers: [{ ...SLOW, status: limited(first - at) }, moduleOf({ ...QUICK, status: limited(first) })],
    }));
    expect(conclusionIn(summaryOf(sets)).at(-1)).toMatch(/^quick was 4.00x as fast as slow on set0/);
  });

  test.each(['wrong', 'timeout'])(
    'puts first that a solver has the status %s on a later set, and gives it no credit',
    async (status) => {
      const summary = summaryOf([
        { name: 'small', solvers: [SLOW, moduleOf(QUICK)] },
        { name: 'large', solvers: [SLOW, moduleOf({ ...QUICK, status: only(2, status) })] },
      ]);
      const [failure, ...rest] = conclusionIn(summary);
      expect(failure).toMatch(/^On large, quick .* on 1 of 4 mazes \(maze m2\)\.$/);
      expect(rest.join()).not.toContain('as fast');
      expect(printed(summary).split('\n')[1]).toBe(failure);
      expect(await renderPage(summary)).toContain(`<p class="headline bad">${failure}</p>`);
    },
  );
});

test('a standing is for the whole set, at each of its sizes', () => {
  const solvers = [
    moduleOf({ ...QUICK, name: 'wrong', status: only(2, 'wrong') }),
    SLOW,
    moduleOf({ ...QUICK, name: 'hangs', status: from(5, 'timeout') }),
    moduleOf({ ...QUICK, name: 'capped', status: limited(5) }),
  ];
  const summary = summaryOf([{ solvers, bySize: true, instances: 7 }]);
  const seen = (name: string, column: string) => [
    ...new Set(summaryRows(summary).flatMap((row) => (row.solver === name ? [row[column]] : []))),
  ];
  expect([seen('slow', 'rank'), seen('slow', 'baseline')]).toEqual([[1], ['slow']]);
  for (const column of ['rank', 'verdict', 'speedup', 'total_verdict', 'parent_speedup', 'wins'])
    expect(seen('wrong', column)).toEqual([null]);
  expect(seen('wrong', 'nodes_mean').slice(0, 3)).toEqual([99, 199, null]);
  for (const name of ['hangs', 'capped'])
    expect([seen(name, 'rank'), seen(name, 'verdict')]).toEqual([[2], ['undecided', null]]);
  expect(conclusionIn(summary).at(-1)).toBe(
    'On mazes, slow ranks first: it solved 7 of 7 mazes; hangs and capped solved only 5.',
  );
});

test('each edited solver meets its own old version', () => {
  const old = (of: string, ns: number) => ({
    name: `${of}@HEAD`,
    ns,
    origin: { kind: 'module', path: `/${of}.ts`, revision: { commit: 'c', of } },
  });
  const solvers = [
    old('a', 9000),
    moduleOf({ name: 'a', parent: 'a@HEAD', ns: 3000 }),
    old('b', 10),
    moduleOf({ name: 'b', parent: 'b@HEAD', ns: 20 }),
  ];
  expect(conclusionIn(summaryOf([{ solvers }])).sort()).toEqual([
    'a was 3.00x as fast as a@HEAD on mazes.',
    'b was slower than b@HEAD, at 0.500x its speed on mazes.',
  ]);
  // A third solver leaves only the easy instances in common.
  const sprinter = moduleOf({ name: 'a', parent: 'a@HEAD', ns: 4500, slowdown: (id) => (id < 2 ? 1 : 100) });
  const [last] = conclusionIn(
    summaryOf([{ solvers: [{ ...SLOW, status: limited(2) }, old('a', 9000), sprinter] }]),
  ).slice(-1);
  expect(last).toMatch(/^a is mixed against a@HEAD: .* 0.0284x .* in total and 2.00x /);
});

test('it is said how many instances have no solution, unless nothing confirms that', () => {
  const said = (result) => saidOf(summaryOf([{ solvers: [{ ...SLOW, result }], isSolvable: (id) => id > 1 }]));
  expect(said({ confirmed: true })).toContain('2 of the 4 mazes have no solution.');
  expect(said({ confirmed: false }).join()).not.toContain('no solution');
});

test('a lesson is drawn only from sure timings', () => {
  const solvers = [SLOW, QUICK, { name: 'fussy', parent: 'slow', nodes: 9, ns: 160_000 }];
  expect(prose(markdownOf(summaryOf([{ solvers }])))).toContain(
    'A smaller search need not be a quicker one: fussy was slower than slow, at 0.500x (0.500–0.500) its speed, with 100x fewer nodes on a typical maze.',
  );
  expect(markdownOf(summaryOf([{ solvers, rounds: 2 }]))).not.toMatch(/need not be|buys most/);
});

test('the page gives each idea once, before the first table or chart', async () => {
  const sets = ['one', 'two'].map((name) => ({
    name,
    text: 'Walks along the wall.',
    solvers: [SLOW, QUICK, { name: 'third', ns: 50_000 }],
  }));
  const page = await renderPage(summaryOf(sets));
  const explained = (part: string) => [...part.matchAll(/(\w+)<\/dt><dd>Walks along/g)].map(([, name]) => name);
  expect(explained(page.split('</header>')[0])).toEqual(['quick', 'slow']);
  expect(explained(page.split(/<table|<svg/)[0])).toEqual(['quick', 'slow', 'third']);
  expect(explained(page)).toHaveLength(3);
});

test('a solver that solved nothing has no best instance', () => {
  const [set] = summaryOf([{ solvers: [SLOW, QUICK, { name: 'stuck', status: limited(0) }] }]).sets;
  expect(extremesOf(set.whole).map(({ own }) => own.solver.name)).toEqual(['quick']);
});
