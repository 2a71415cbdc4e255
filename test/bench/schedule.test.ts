import { describe, expect, it } from 'vitest';
import { costsOf, firstPassNs, scheduleGroup, slicesOf } from '../../src/bench/time/schedule.js';
import type { Entry } from '../../src/record/entries.js';
import { instancesOf, resultEntries, runOf, setEntry, upTo } from '../entries.js';

const [MS, SECOND, HOUR] = [1e6, 1e9, 3.6e12];

describe('slices', () => {
  const idsOf = (count: number, costs: (id: number) => (number | undefined)[]) =>
    slicesOf(upTo(count), costs, { inputOf: () => '8' }).map(({ ids }) => ids);

  it('hold each instance once, in order, and give even the quickest solver milliseconds of work', () => {
    const slices = idsOf(1000, () => [0.1 * MS, 0.2 * MS]);
    expect(slices.flat()).toEqual(upTo(1000));
    expect(slices[0].length).toBeGreaterThanOrEqual(10);
    expect(slices[0].length).toBeLessThanOrEqual(100);
  });

  it('end early when the slowest solver has much to do', () => {
    expect(idsOf(3, () => [1, SECOND])).toEqual([[0], [1], [2]]);
  });

  it('leave out only the instances that no solver solved', () => {
    expect(idsOf(3, (id) => [undefined, id === 1 ? undefined : 1])).toEqual([[0, 2]]);
    expect(idsOf(3, () => [undefined])).toEqual([]);
  });
});

describe('what a pass costs', () => {
  const instances = instancesOf([0, 1]);
  const setOf = (...entries: Entry[]) =>
    runOf([setEntry(['one', 'other']), { type: 'instances', set: 0, items: instances }, ...entries]).sets[0];

  it('is guessed from the solves that were ok', () => {
    const set = setOf(...resultEntries([0], [[{ roughNs: 7 }], [{ status: 'node-limit', roughNs: 9 }]]));
    expect(costsOf(set)(0)).toEqual([7, undefined]);
  });

  it("is read from the group's own first pass, with a little for each turn", () => {
    const turns = (round: number, pass: number, id: number, ns: (number | null)[]): Entry => {
      return { type: 'turns', set: 0, round, pass, ids: [id], ns: ns.map((time) => [time]) };
    };
    const set = setOf(
      turns(0, 0, 0, [SECOND, 2 * SECOND]),
      turns(0, 0, 1, [null, 4 * SECOND]),
      turns(0, 1, 0, [HOUR, HOUR]),
      turns(1, 0, 0, [HOUR, HOUR]),
    );
    const slices = instances.map(({ id }) => ({ ids: [id] }));
    expect(firstPassNs(set, slices) / SECOND).toBeCloseTo(7, 1);
    expect(firstPassNs(set, [slices[0]]) / SECOND).toBeCloseTo(3, 1);
    expect(firstPassNs(set, [slices[0]])).toBeGreaterThan(3 * SECOND);
  });
});

describe('a schedule', () => {
  const scheduleOf = (passNs: number, shares = {}) => scheduleGroup(0, passNs, { groups: 1, startNs: 0, ...shares });
  const workOf = ({ rounds, passes }) => rounds * passes;

  it('gives even a very slow group the rounds of an interval where a gate needs one', () => {
    expect(scheduleOf(100e9).rounds).toBe(1);
    expect(scheduleOf(100e9, { needsIntervals: true }).rounds).toBe(3);
  });

  it('gives a short group many passes, a slow one the rounds of an interval, and a very slow one a round', () => {
    expect(scheduleOf(MS).passes).toBeGreaterThan(5);
    expect(scheduleOf(MS).rounds).toBeGreaterThan(5);
    expect(scheduleOf(10 * SECOND)).toMatchObject({ rounds: 3, passes: 1 });
    expect(scheduleOf(HOUR)).toMatchObject({ rounds: 1, passes: 1 });
  });

  it('spends time on the passes that steady a median, unless too few rounds would remain', () => {
    const shares = { startNs: 350 * MS };
    expect(scheduleOf(200 * MS, shares)).toMatchObject({ passes: 5, rounds: 7 });
    expect(scheduleOf(350 * MS, shares)).toMatchObject({ passes: 3, rounds: 7 });
    expect(scheduleOf(SECOND, shares)).toMatchObject({ passes: 1, rounds: 7 });
  });

  it('never has two rounds, which would cost more than one and give no interval either', () => {
    for (const groups of [1, 11, 200]) {
      const rounds = upTo(300).map((step) => scheduleOf(MS * 1.05 ** step, { groups, startNs: SECOND }).rounds);
      expect(rounds).not.toContain(2);
      expect(Math.min(...rounds)).toBe(1);
    }
  });

  it('shares the time among the groups, and allows for starting the processes', () => {
    expect(workOf(scheduleOf(50 * MS, { groups: 5 }))).toBeLessThan(workOf(scheduleOf(50 * MS)) / 3);
    expect(scheduleOf(50 * MS, { startNs: 2 * SECOND }).rounds).toBeLessThan(scheduleOf(50 * MS).rounds);
  });

  it('obeys --rounds, unless there is nothing to time', () => {
    expect([MS, HOUR, 0].map((passNs) => scheduleOf(passNs, { rounds: 2 }).rounds)).toEqual([2, 2, 0]);
  });
});
