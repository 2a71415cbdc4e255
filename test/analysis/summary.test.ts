import { expect, it } from 'vitest';
import { summariseRun } from '../../src/analysis/summary.js';
import type { Entry } from '../../src/record/entries.js';
import { instancesOf, resultEntries, runOf, setEntry, upTo } from '../entries.js';
import { headerOf, mergedLines, stored } from '../record/fixtures.js';

/** For each solver, its nodes on each instance, or the status that it ended with. */
function counted(outcomes: Record<string, (number | string)[]>, ids = upTo(Object.values(outcomes)[0].length)) {
  const results = Object.values(outcomes).map((own) =>
    own.map((nodes) => (typeof nodes === 'number' ? { counters: { nodes } } : nodes)),
  );
  const instances: Entry = { type: 'instances', set: 0, items: instancesOf(ids) };
  return [setEntry(Object.keys(outcomes)), instances, ...resultEntries(ids, results)];
}

/** A complete round. Each pass holds, for each solver, its time on each instance. */
function timed(round: number, passes: (number | null)[][][], ids = upTo(passes[0][0].length)): Entry[] {
  return [
    ...passes.map((ns, pass): Entry => ({ type: 'turns', set: 0, round, pass, ids, ns })),
    { type: 'round-done', set: 0, group: 0, round },
  ];
}

function groupOf(...entries: Entry[][]) {
  const [group] = summariseRun(runOf(entries.flat())).sets[0].groups;
  return { ...group, figures: group.solvers.map(({ figures }) => figures) };
}

it('takes every average and ratio over the instances that all solved', () => {
  const ns = [
    [400, 1600, 9e9, null],
    [200, 200, null, 9e9],
  ];
  const { common, figures, solvers } = groupOf(
    counted({ slow: [3, 15, 9e6, 'timeout'], 'quick<slow': [0, 3, 'node-limit', 9e6] }),
    ...upTo(3).map((round) => timed(round, [ns])),
  );
  expect(common).toEqual([0, 1]);
  expect(solvers.map(({ solved }) => solved)).toEqual([3, 3]);
  const four = expect.closeTo(4);
  expect(figures).toMatchObject([
    { nodesMean: 9, nodesGeomean: expect.closeTo(8), time: { meanNs: 1000, maxNs: 1600 }, nsPerNode: 1000 / 9 },
    {
      nodesMean: 1.5,
      speedup: { value: four, interval: { low: four, high: four } },
      verdict: 'faster',
    },
  ]);
  expect(solvers[1].overParent).toMatchObject({ nodeRatio: four, speedup: { value: four } });
  expect(solvers[1].overParent.rival).toBe(solvers[0]);
  expect(figures[0]?.speedup).toEqual({ value: 1 });
  expect(figures[0]?.verdict).toBeUndefined();
});

it('leaves out a solver that solved under half, and makes the next one the baseline', () => {
  const group = groupOf(
    counted({
      poor: [1, 'timeout', 'timeout', 'skipped'],
      half: ['timeout', 'timeout', 2, 4],
      'all<poor': [1, 1, 1, 3],
    }),
  );
  expect(group).toMatchObject({ baseline: 'half', common: [2, 3] });
  expect(group.figures).toMatchObject([undefined, { nodesMean: 3 }, { nodesMean: 2 }]);
  expect(group.solvers[2].overParent).toBeUndefined();
});

it('does not hold invalid instances against a solver', () => {
  expect(groupOf(counted({ only: ['invalid', 'invalid', 'timeout', 5] })).figures).toMatchObject([{ nodesMean: 5 }]);
});

it('gives no figures where no instance is common', () => {
  expect(groupOf(counted({ one: [1, 'timeout'], other: ['timeout', 1] })).figures).toEqual([undefined, undefined]);
  expect(groupOf(counted({ one: ['error'] }))).toMatchObject({ common: [], baseline: undefined });
});

it('covers, in a partial run, the instances that every solver has met', () => {
  expect(groupOf(counted({ ahead: [2, 4, 900], behind: [1, 1] }))).toMatchObject({
    instances: 2,
    figures: [{ nodesMean: 3 }, { nodesMean: 1 }],
  });
});

it("takes as a time the median over rounds of each round's median", () => {
  const rounds = [
    [10, 11, 900],
    [20, 21, 900],
    [1, 30, 31],
  ].map((times, round) =>
    timed(
      round,
      times.map((ns) => [[ns]]),
    ),
  );
  const [{ rows }] = groupOf(counted({ only: [1] }), ...rounds).solvers;
  expect([rows.roundsOf(0), rows.timeOf(0)]).toEqual([3, 21]);
});

it('counts no round that is incomplete, and gives no interval from two', () => {
  const even = [[[200], [100]]];
  const cut = timed(2, [[[9e9], [1]]]).slice(0, -1);
  const group = groupOf(counted({ one: [1], other: [1] }), timed(0, even), timed(1, even), cut);
  expect(group).toMatchObject({ rounds: 2, figures: [{ time: { maxNs: 200 } }, { verdict: 'undecided' }] });
  expect(group.figures[1]?.speedup).toEqual({ value: expect.closeTo(2) });
});

it('drops the times of an instance that failed in a later round', () => {
  const group = groupOf(counted({ only: [1, 1] }), timed(0, [[[10, 9e9]]]), resultEntries([1], [['timeout']]));
  const [{ rows }] = group.solvers;
  expect([rows.passesOf(1), rows.nodesOf(1)]).toEqual([{ rounds: 0, passesNs: [] }, undefined]);
  expect(group.figures).toMatchObject([{ time: { maxNs: 10 } }]);
});

it.each([
  [1, 4],
  [3, 20],
])('weighs the instances of merged shards alike, though one had %i passes and the other %i', async (...passes) => {
  const shards = [2, 8].map((ratio, id) =>
    stored([
      headerOf({ index: id + 1, of: 2, plan: 'plan' }),
      ...counted({ slow: [1], quick: [1] }, [id]),
      ...upTo(3).flatMap((round) => timed(round, Array(passes[id]).fill([[100 * ratio], [100]]), [id])),
      { type: 'end' },
    ]),
  );
  const four = expect.closeTo(4);
  expect(groupOf((await mergedLines(shards)).slice(1))).toMatchObject({
    instances: 2,
    rounds: 3,
    figures: [{ time: { meanNs: 500 } }, { speedup: { value: four, interval: { low: four, high: four } } }],
  });
});
