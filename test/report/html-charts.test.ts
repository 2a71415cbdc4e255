import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findingsOf } from '../../src/analysis/findings/index.js';
import { canvasFor, chartsOf, renderCharts } from '../../src/report/html/charts.js';
import { labelsOf } from '../../src/report/html/labels.js';
import { renderPage } from '../../src/report/html/page.js';
import { factorTick, logChannel, TIME } from '../../src/report/html/plots/axes.js';
import { thin } from '../../src/report/html/plots/chart.js';
import { type MadeSet, programOf, QUICK, SLOW, summaryOf } from '../made-runs.js';

const solvers = [SLOW, QUICK];
const stuck = { ...SLOW, status: () => 'timeout' as const };

describe('a set gets the charts that it has data for', () => {
  test.each<[string, MadeSet, string[]]>([
    ['timed', { solvers }, ['ideas', 'speedup', 'cactus', 'against-baseline']],
    ['symmetries', { solvers, symmetries: 2 }, ['spread', 'ideas', 'speedup', 'cactus', 'against-baseline']],
    ['sizes', { solvers, bySize: true }, ['nodes-by-size', 'time-by-size', 'ideas', 'speedup']],
    ['counts only', { solvers, rounds: 0 }, ['ideas', 'cactus', 'against-baseline']],
    ['a batch', { solvers: [SLOW, programOf({ name: 'c' }, 'batch')] }, ['speedup', 'cactus']],
    ['all at fault', { solvers: [{ ...SLOW, status: (id) => (id ? undefined : 'wrong') }] }, []],
    ['one solver', { solvers: [SLOW] }, ['cactus']],
    ['one instance', { solvers, instances: 1 }, ['ideas', 'speedup']],
    ['nothing solved', { solvers: [stuck] }, []],
    ['no results yet', { solvers, met: 0 }, []],
    ['an empty shard', { solvers, instances: 0, bySize: true }, []],
  ])('%s', async (_, set, kinds) => {
    const summary = summaryOf([set]);
    expect(chartsOf(summary.sets[0], findingsOf(summary), canvasFor(summary, 400)).map(({ kind }) => kind)).toEqual(
      kinds,
    );
    const page = await renderPage(summary);
    expect(page.split('<svg ').length - 1).toBe(kinds.length);
    expect(page.split('<script>')[0]).not.toMatch(/NaN|undefined|Infinity|\[object/);
  });
});

test('a partial run says so, on the page and on each chart', async () => {
  const summary = summaryOf([{ solvers: [SLOW], met: 2 }], false);
  expect(await renderPage(summary)).toContain('Partial run');
  expect((await renderCharts(summary)).map(({ svg }) => svg.includes('Partial run'))).toEqual([true]);
});

test('a limit that was reached is drawn', async () => {
  const status = (id: number) => (id === 3 ? ('timeout' as const) : undefined);
  const page = await renderPage(summaryOf([{ solvers: [SLOW, { ...QUICK, status }] }]));
  for (const words of ['limit: 1 s', 'A cross marks', 'A ring on an edge']) expect(page).toContain(words);
});

test('a big run is thinned, says so, and gives a page no bigger than a modest one does', async () => {
  const modest = await renderPage(summaryOf([{ solvers, instances: 500, rounds: 1 }]));
  const big = await renderPage(
    summaryOf([
      { solvers: [SLOW, { ...QUICK, slowdown: (id) => (id === 7777 ? 50 : 1) }], instances: 20_000, rounds: 1 },
    ]),
  );
  expect(big).toContain('<title>maze m7777: quick 7.78 s, slow 622 ms</title>');
  expect(big).toContain('Thinned to 500 of 20,000 mazes');
  expect(big.length).toBeLessThan(modest.length * 1.1);
});

async function slidesOf(set: MadeSet): Promise<Record<string, string>> {
  const charts = await renderCharts(summaryOf([set]));
  const textOf = (svg: string) => svg.replace(/(<[^>]*>)+/g, ' ');
  return Object.fromEntries(charts.map(({ file, svg }) => [file.slice('1-mazes-'.length, -4), textOf(svg)]));
}

test('a slide carries what qualifies it, and draws no faulty solver', async () => {
  const slides = await slidesOf({
    solvers: [
      { ...SLOW, status: (id) => (id === 3 ? 'timeout' : undefined) },
      programOf({ name: 'piped' }, 'kept-alive'),
      programOf({ name: 'started' }, 'per-instance'),
      { name: 'cheat', status: (id) => (id ? undefined : 'wrong') },
    ],
  });
  expect(slides.speedup).toContain('It covers only the 3 of 4 mazes');
  expect(Object.keys(slides)).toHaveLength(3);
  for (const text of Object.values(slides)) {
    expect(text).toContain('round trips through a pipe, start-up left out, for piped.');
    expect(text).toContain('starting a process for each maze, for started.');
    expect(text).toContain('slow reached the timeout of 1 s on 1 of 4 mazes (maze m3).');
    expect(text.match(/cheat.{20}/g)).toEqual(['cheat gave a wrong answer']);
  }
});

test('a slide says that the machine was busy, that a setting was chosen on its set, and how its file was read', async () => {
  const setting = (k: number) => ({
    ...{ name: `mine[k=${k}]`, nodes: 10 * k, ns: 1000 * k },
    origin: { kind: 'module', path: '/mine.ts', setting: { k } } as const,
  });
  const slides = await slidesOf({
    solvers: [3, 1, 2].map(setting),
    otherLoad: 1.5,
    warning: 'mazes.txt: line 1 is a title',
  });
  for (const [kind, text] of Object.entries(slides)) {
    expect(text).toContain('mine[k=1] measured best of 3 settings, but it was chosen on this set');
    expect(text).toContain('mazes.txt: line 1 is a title.');
    expect(text.includes('The machine was busy')).toBe(kind !== 'nodes-by-setting-k');
  }
  expect(Object.keys(slides)).toEqual(expect.arrayContaining(['nodes-by-setting-k', 'speedup']));
});

test('a mixed solver has both its bars', async () => {
  const { speedup } = await slidesOf({ solvers: [SLOW, { ...QUICK, slowdown: (id) => (id === 3 ? 16 : 1) }] });
  expect(speedup).toContain('2.00x, mixed 0.571x');
});

test('the bars stand in the order of the ranking', async () => {
  const set = { solvers: [SLOW, { ...QUICK, slowdown: (id: number) => (id === 3 ? 16 : 1) }] };
  expect(summaryOf([set]).sets[0].whole.solvers.map(({ rank }) => rank)).toEqual([1, 2]);
  expect((await slidesOf(set)).speedup).toContain('1.00x, baseline 2.00x, mixed');
});

test('a spread that limits hid is unknown, and not 1x', async () => {
  const stopped = (name: string, from: number) => ({
    ...SLOW,
    name,
    status: (id: number) => (id >= from ? ('node-limit' as const) : undefined),
  });
  const set = { solvers: [stopped('half', 2), stopped('none', 0)], symmetries: 2 };
  expect((await slidesOf(set)).spread).toContain('2.00x, 1 unknown unknown');
  expect(summaryOf([set]).sets[0].groups[0].solvers[1].spread).toEqual({
    of: 'nodes',
    known: 0,
    unknown: 2,
    cutShort: false,
  });
});

test('labels keep the part of a name that differs', () => {
  const names = [
    'naive',
    'class/autumn-2026/ada/solver.ts',
    'class/autumn-2026/bo/solver.ts',
    'my-long-solver[k=1]',
    'my-long-solver[k=2]',
  ];
  expect([...labelsOf(names).values()]).toEqual(['naive', '…ada', '…bo', '…k=1]', '…k=2]']);
  expect([...labelsOf(['mine[k=1][order=up]', 'mine[k=2][order=up]']).values()]).toEqual(['mine[1,up]', 'mine[2,up]']);
  const name = fc
    .array(fc.constantFrom('submissions/', 'a', 'b', '-', '.ts'), { maxLength: 8 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 30 }), (names) => {
      const labels = [...labelsOf(names).values()];
      expect(new Set(labels).size).toBe(names.length);
      expect(labels.filter(({ length }) => length > 16)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('file names are safe and distinct, whatever the sets are called', async () => {
  const names = ['../../etc/x', 'CON', 'con', '数独', 'a'.repeat(300)];
  const charts = await renderCharts(summaryOf(names.map((name) => ({ name, solvers: [SLOW] }))));
  expect(charts.map(({ file }) => file)).toEqual([
    '1-etc-x-cactus.svg',
    '2-con-cactus.svg',
    '3-con-cactus.svg',
    '4-cactus.svg',
    `5-${'a'.repeat(40)}-cactus.svg`,
  ]);
});

test('thinning keeps both ends', () => {
  expect(thin([0, 1, 2, 3, 4, 5, 6, 7, 8], 3)).toEqual([0, 4, 8]);
});

test('ticks are short', () => {
  expect([1, 100, 1500, 1e5, 2e7, 3e11].map(TIME.tick)).toEqual([
    '1 ns',
    '100 ns',
    '1.5 µs',
    '100 µs',
    '20 ms',
    '300 s',
  ]);
  expect([1e-4, 0.5, 1, 1e4].map(factorTick)).toEqual(['0.0001x', '0.5x', '1x', '10,000x']);
});

test('a log axis holds its values, and has some ticks but not too many', () => {
  const value = fc.integer({ min: -400, max: 1200 }).map((hundredths) => 10 ** (hundredths / 100));
  fc.assert(
    fc.property(value, value, fc.integer({ min: 3, max: 9 }), (one, other, most) => {
      const { scale, axis } = logChannel([one, other], null, String, most);
      expect(scale.domain[0]).toBeLessThan(Math.min(one, other));
      expect(scale.domain[1]).toBeGreaterThan(Math.max(one, other));
      expect(axis.values.length).toBeGreaterThan(0);
      expect(axis.values.length).toBeLessThanOrEqual(most);
    }),
    { seed: 1, numRuns: 300 },
  );
});
