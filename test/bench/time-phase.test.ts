import { describe, expect, it } from 'vitest';
import { busyCoresOf, widestMargin } from '../../src/analysis/noise.js';
import { summariseSet } from '../../src/analysis/summary.js';
import type { Entry } from '../../src/record/entries.js';
import { loadOf } from '../../src/system/load.js';
import { instancesOf, resultEntries, runOf, setEntry, upTo } from '../entries.js';
import { saidOf } from '../made-runs.js';
import { timeFakes } from './fake-timing.js';

const [MS, SECOND, HOUR] = [1e6, 1e9, 3.6e12];
const SOLVERS = ['a', 'b', 'c'];

/** A record whose count phase is done. With `bySize`, each instance is a group. */
function counted(instances: number, outcome, { solvers = SOLVERS, bySize = false } = {}): Entry[] {
  const ids = upTo(instances);
  const results = solvers.map((solver) =>
    ids.map((id) => outcome(solver, id)).map((roughNs) => (typeof roughNs === 'number' ? { roughNs } : roughNs)),
  );
  const items = instancesOf(ids, (id) => (bySize ? 4 + id : 8));
  return [setEntry(solvers, bySize), { type: 'instances', set: 0, items }, ...resultEntries(ids, results)];
}

const ofType = (entries: Entry[], type: string) => entries.filter((entry) => entry.type === type);
const statusesOf = (set, solver: number) => set.instances.ids.map((id) => set.results[solver].outcomeOf(id).status);

describe('three solvers in three rounds', async () => {
  const solve = (solver: string, id: number) => (SOLVERS.indexOf(solver) + 1) * 0.5 * MS + id;
  const { set, entries, turns, processes } = await timeFakes(counted(40, solve), { solve, rounds: 3 });
  /** The three turns that each entry of the record stands for. */
  const recorded = ofType(entries, 'turns').map((entry, at) => ({ ...entry, taken: turns.slice(3 * at, 3 * at + 3) }));

  it('get a fresh, warm process in each round, and leave none behind', () => {
    expect(processes).toHaveLength(9);
    expect(processes.filter(({ isAlive }) => isAlive)).toEqual([]);
    for (const { round, taken } of recorded) expect(taken.map(({ process }) => process)).toEqual([round, round, round]);
    expect(turns.every(({ wasWarm }) => wasWarm)).toBe(true);
  });

  it('run one at a time', () => {
    expect(new Set(turns.map(({ others }) => others))).toEqual(new Set([0]));
    for (const { solver, awake } of turns) expect(awake).toEqual([solver]);
  });

  it('take turns on the same few instances, and meet each once a pass', () => {
    for (const { ids, taken } of recorded) expect(taken.map((turn) => turn.ids)).toEqual([ids, ids, ids]);
    expect(recorded[0].ids.length).toBeLessThan(40);
    const { passes } = set.schedule[0];
    expect(recorded.flatMap(({ ids }) => ids)).toEqual(upTo(3 * passes).flatMap(() => upTo(40)));
  });

  it('rotate from slice to slice, from pass to pass and from round to round', () => {
    const orders = (test) => recorded.filter(test).map(({ taken }) => taken.map(({ solver }) => solver).join(''));
    const rotations = ['abc', 'bca', 'cab'];
    expect(orders(({ round, pass }) => round === 0 && pass === 0).slice(0, 3)).toEqual(rotations);
    expect(orders(({ round, ids }) => round === 0 && ids[0] === 0).slice(0, 3)).toEqual(rotations);
    expect(orders(({ pass, ids }) => pass === 0 && ids[0] === 0)).toEqual(rotations);
  });

  it('warm their caches on other instances than those of the turn', () => {
    expect(turns.every(({ cacheWarmUp }) => cacheWarmUp.length > 0)).toBe(true);
    expect(turns.filter(({ cacheWarmUp, ids }) => cacheWarmUp.some(({ id }) => ids.includes(id)))).toEqual([]);
  });

  it('have each time recorded under its own solver and instance', () => {
    for (const { ids, ns } of recorded) expect(ns).toEqual(SOLVERS.map((solver) => ids.map((id) => solve(solver, id))));
    const speedups = summariseSet(set).groups[0].solvers.map(({ figures }) => figures.speedup.value);
    expect(speedups).toEqual([1, expect.closeTo(1 / 2), expect.closeTo(1 / 3)]);
  });
});

it('times only what was ok, and starts no process for a solver with none', async () => {
  const outcome = (solver, id) => (solver === 'c' || (solver === 'b' && id === 0) ? 'node-limit' : 1000);
  const { entries, processes } = await timeFakes(counted(2, outcome), { solve: () => 500, rounds: 1 });
  expect(processes.map(({ solver }) => solver)).toEqual(['a', 'b']);
  expect(ofType(entries, 'turns')[0].ns.map(String)).toEqual(['500,500', ',500', ',']);
});

it('solves back to back only where a whole group is too short for the clock', async () => {
  const solve = (_, id) => [100, MS][id];
  const { turns } = await timeFakes(counted(2, solve, { bySize: true }), { solve, rounds: 1 });
  const repeatsOf = (id) => turns.filter(({ ids }) => ids[0] === id).map(({ instances }) => instances[0].repeats);
  expect(Math.min(...repeatsOf(0))).toBeGreaterThan(10);
  expect(Math.max(...repeatsOf(1))).toBe(1);
});

describe('the schedule', () => {
  it('is settled once, by the first timed pass and not by the count phase', async () => {
    const [tooSlow, tooQuick, right] = await Promise.all(
      [HOUR, 4 * MS, 10 * MS].map((roughNs) =>
        timeFakes(
          counted(2, () => roughNs),
          { solve: () => 10 * MS },
        ),
      ),
    );
    expect(right.entries.slice(0, 4).map(({ type }) => type)).toEqual(['turns', 'turns', 'schedule', 'turns']);
    expect(ofType(right.entries, 'schedule')).toHaveLength(1);
    expect(right.set.roundsDone.get(0)).toBe(right.set.schedule[0].rounds);
    expect(tooSlow.entries).toEqual(right.entries);
    expect(tooQuick.entries).toEqual(right.entries);
  });

  it('gives a slow group fewer rounds, in the processes that time the others', async () => {
    const solve = (_, id) => [MS, 2 * SECOND, HOUR][id];
    const { set, processes } = await timeFakes(counted(3, solve, { bySize: true }), { solve });
    const [most, ...fewer] = set.roundsDone.values();
    expect(fewer).toEqual([3, 1]);
    expect(most).toBeGreaterThan(3);
    expect(processes).toHaveLength(3 * most);
  });
});

it('repeats nothing and loses nothing, after whichever entry it is resumed', async () => {
  const solve = (_, id) => (id < 2 ? 15 : 200) * MS;
  const before = counted(3, solve);
  // Two groups, of which the first has two slices and several passes.
  Object.assign(before[0], { bySize: true });
  before[1].items[2].size = 9;
  const whole = await timeFakes(before, { solve, rounds: 2 });
  expect(whole.set.schedule.map(({ passes }) => passes > 1)).toEqual([true, false]);

  for (const cut of upTo(whole.entries.length + 1)) {
    const rest = whole.entries.slice(cut);
    const resumed = await timeFakes([...before, ...whole.entries.slice(0, cut)], { solve, rounds: 2 });
    expect(resumed.entries).toEqual(rest);
    expect(resumed.turns).toHaveLength(3 * ofType(rest, 'turns').length);
  }
});

describe('a failure while timed', () => {
  const usual = () => MS;

  it('overrides the count, and the solver goes on in a new process', async () => {
    const solve = (solver, id, process) => (solver === 'b' && id === 1 && process === 1 ? 'wrong' : MS);
    const { set, processes, turns } = await timeFakes(counted(4, usual), { solve, rounds: 3 });
    expect(statusesOf(set, 1)).toEqual(['ok', 'wrong', 'ok', 'ok']);
    expect(set.results[1].get(1).message).toBe('while timed: no good');
    expect(processes.filter(({ solver }) => solver === 'b')).toHaveLength(4);
    const later = turns.filter(({ solver, process }) => solver === 'b' && process > 1);
    expect(
      new Set(later.flatMap(({ cacheWarmUp, instances }) => [...cacheWarmUp, ...instances].map(({ id }) => id))),
    ).toEqual(new Set([0, 2, 3]));

    const [group] = summariseSet(set).groups;
    expect(group.common).toHaveLength(4);
    const [a, b] = group.solvers.map(({ rows }) => rows.ids.map((id) => rows.passesOf(id).passesNs.length));
    expect(b).toEqual(a.with(1, 0));
  });

  it('skips the rest of a solver after three in a row, and spares the others', async () => {
    const solve = (solver) => (solver === 'a' ? 'timeout' : MS);
    const { set, processes } = await timeFakes(counted(5, usual), { solve, rounds: 2 });
    expect(statusesOf(set, 0)).toEqual(['skipped', 'skipped', 'timeout', 'timeout', 'timeout']);
    expect(processes.filter(({ solver }) => solver === 'a')).toHaveLength(3);
    expect(summariseSet(set).groups[0]).toMatchObject({ rounds: 2, baseline: 'b', common: [0, 1, 2, 3, 4] });
  });

  it('skips nothing where it is never to give up', async () => {
    const solve = (solver) => (solver === 'a' ? 'timeout' : MS);
    const { set } = await timeFakes(counted(5, usual), { solve, rounds: 1, giveUpAfter: Infinity });
    expect(statusesOf(set, 0)).toEqual(Array(5).fill('timeout'));
  });

  // A merged run goes by the last round that any shard reports.
  it('leaves no round on record where it left nothing to time', async () => {
    const { entries } = await timeFakes(counted(1, usual), { solve: () => 'wrong', rounds: 3 });
    expect(ofType(entries, 'results')).toHaveLength(3);
    expect(ofType(entries, 'round-done')).toEqual([]);
  });
});

describe('on a shared core', () => {
  const solvers = ['a', 'b', 'quick', 'threads', 'program'];
  const solve = (solver, id) => (solver === 'quick' || id === 0 ? MS : SECOND);
  const before = counted(2, (solver, id) => ({ roughNs: solve(solver, id), parallel: solver === 'threads' }), {
    solvers,
  });
  before[0].solvers[4].origin = { kind: 'program', command: 'solve', cwd: '.', invocation: 'kept-alive' };
  const sharing = ({ turns }) => turns.filter(({ shares }) => shares).map(({ solver, ids }) => `${solver} ${ids}`);

  const modules = counted(2, (solver, id) => ({ roughNs: solve(solver, id) }), { solvers: solvers.slice(0, 3) });

  it('long solves of modules run side by side', async () => {
    expect(sharing(await timeFakes(modules, { solve, rounds: 1, pins: true })).sort()).toEqual(['a 1', 'b 1']);
  });

  it('what needs more cores is not pinned, and then all are timed by the same clock', async () => {
    const timed = await timeFakes(before, { solve, rounds: 1, pins: true });
    expect(sharing(timed)).toEqual([]);
    expect(timed.processes.filter(({ isPinned }) => isPinned).map(({ solver }) => solver)).toEqual(['a', 'b', 'quick']);
    expect(timed.turns.filter(({ shares, others }) => !shares && others > 0)).toEqual([]);
  });

  it('nothing runs side by side where nothing can be pinned', async () => {
    expect(sharing(await timeFakes(modules, { solve, rounds: 1 }))).toEqual([]);
  });
});

it.each([
  [64, 0, 0.03, false, false],
  [64, 0, 0.03, true, false],
  [64, 40, 0, false, false],
  [64, 40, 0, true, true],
  [64, 63, 0, false, true],
  [2, 1, 0, false, true],
  [2, 0, 0.03, true, false],
])(
  'of %i cores, %i at work and the rest at %f, with threads %s: busy is %s',
  async (all, full, rest, parallel, isBusy) => {
    const cores = Array.from({ length: all }, (_, number) => ({ number, isLittle: false, siblings: [number] }));
    const host = loadOf(cores, (core) => (core < full ? 1 : rest));
    const before = counted(1, () => ({ roughNs: MS, parallel }), { solvers: ['a'] });
    const { set } = await timeFakes(before, { solve: () => MS, rounds: 1, host });
    expect(busyCoresOf(set) !== undefined).toBe(isBusy);
  },
);

it.each([1, 20, 40, 100])('times the stalls of a solver as often as they come, on %i instances', async (instances) => {
  const calls = new Map<number, number>();
  const solve = (solver, _, process) => {
    if (solver === 'a') return 40_000;
    calls.set(process, (calls.get(process) ?? 0) + 1);
    return 20_000 + (calls.get(process) % 41 === 0 ? 60 * MS : 0);
  };
  const { set } = await timeFakes(
    counted(instances, () => 30_000, { solvers: ['a', 'stalls'] }),
    { solve, rounds: 20 },
  );
  const { verdict, total } = summariseSet(set).groups[0].solvers[1].figures;
  const truth = 40_000 / (20_000 + (60 * MS) / 41);
  expect(verdict).toBe('mixed');
  expect(Math.abs(Math.log(total.value / truth))).toBeLessThan(Math.log(2));
});

describe('--precision', () => {
  /** Each process of `b` has its own luck. */
  const timed = (luck: number, precision: number) => {
    const solve = (solver, _, process) => 200 * MS * (solver === 'b' ? 1 + luck * Math.sin(process ** 2) : 1);
    return timeFakes(
      counted(1, () => 200 * MS, { solvers: ['a', 'b'] }),
      { solve, rounds: 3, precision },
    );
  };

  it('adds rounds until the interval is that narrow, and never stops on a few', async () => {
    const { set } = await timed(0.05, 0.01);
    const [group] = summariseSet(set).groups;
    expect(widestMargin(group)).toBeLessThanOrEqual(0.01);
    expect(group.rounds).toBeGreaterThan(30);
    expect((await timed(0, 0.01)).set.roundsDone.get(0)).toBe(10);
  });

  it('narrows the total too, when only one instance of many is unsteady', async () => {
    const solve = (solver, id, process) =>
      id > 0 ? MS : 100 * MS * (solver === 'b' ? 1 + 0.05 * Math.sin(process ** 2) : 1);
    const entries = counted(20, (_, id) => solve('a', id, 0), { solvers: ['a', 'b'] });
    const { set } = await timeFakes(entries, { solve, rounds: 3, precision: 0.01 });
    const { total } = summariseSet(set).groups[0].solvers[1].figures;
    expect(total.interval.high / total.value).toBeLessThanOrEqual(1.01);
  });

  function saidUnder(precision, set) {
    const run = runOf([]);
    run.header.options.precision = precision;
    return saidOf({ run, sets: [summariseSet(set)] }).join();
  }

  it('says so where there is no speedup to narrow', async () => {
    const lone = counted(1, () => MS, { solvers: ['a'] });
    const { set } = await timeFakes(lone, { solve: () => MS, rounds: 3, precision: 0.01 });
    expect(saidUnder(0.01, set)).toContain('added no rounds');
  });

  it('gives up in time, and the report says so', async () => {
    const { set } = await timed(0.5, 0.001);
    expect(set.schedule).toMatchObject([{ outOfTime: true, rounds: set.roundsDone.get(0) }]);
    expect(saidUnder(0.001, set)).toContain('0.1% ran out of time');
  });
});
