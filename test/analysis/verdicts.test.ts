// Solvers that are faulty or uneven, each of which could pass for what it is not.
import { expect, it } from 'vitest';
import { summariseRun } from '../../src/analysis/summary.js';
import { summaryRows } from '../../src/report/columns.js';
import { reportMarkdown } from '../../src/report/markdown.js';
import { Terminal } from '../../src/report/terminal.js';
import { instancesOf, resultEntries, runOf, setEntry, upTo } from '../entries.js';

const MS = 1e6;

/** A solver gives, for a solve, its nanoseconds or the status that it ends with. `call` counts within a process. */
function race(solvers, { instances = 20, rounds = 6, passes = 3, symmetries = 0, extra = {}, origins = {} } = {}) {
  const [names, ids] = [Object.keys(solvers), upTo(instances)];
  const outcome = (name, id, round = 0, pass = 0) => solvers[name]({ id, round, call: 1 + pass * instances + id });
  const resultOf = (name, id) => (typeof outcome(name, id) === 'string' ? outcome(name, id) : { ...extra[name] });
  const items = instancesOf(ids).map((one) => ({
    ...one,
    symmetry: symmetries ? 1 + (one.id % symmetries) : undefined,
  }));
  const set = setEntry(names);
  for (const solver of set.solvers) solver.origin = origins[solver.name] ?? solver.origin;
  const run = runOf([
    { ...set, limits: { timeoutMs: 1000 } },
    { type: 'instances', set: 0, items },
    ...resultEntries(
      ids,
      names.map((name) => ids.map((id) => resultOf(name, id))),
    ),
    ...upTo(rounds).flatMap((round) => [
      ...upTo(passes).map((pass) => {
        const ns = names.map((name) => ids.map((id) => Number(outcome(name, id, round, pass)) || null));
        return { type: 'turns', set: 0, round, pass, ids, ns };
      }),
      { type: 'round-done', set: 0, group: 0, round },
    ]),
  ]);
  const summary = summariseRun(run);
  return {
    ...Object.fromEntries(summaryRows(summary).map((row) => [row.solver, row])),
    text: new Terminal(false).set(summary.sets[0], run),
    markdown: reportMarkdown(summary),
  };
}

const base = () => MS;

it('counts stalls in the total, and calls the solver mixed', () => {
  const { stalls, text, markdown } = race({ base, stalls: ({ call }) => MS / 2 + (call % 41 ? 0 : 60 * MS) });
  expect(stalls).toMatchObject({
    speedup: 2,
    verdict: 'faster',
    total_speedup: 0.666667,
    total_verdict: 'slower',
    rank: 2,
    par2_ns: 1.5 * MS,
  });
  expect(text).toMatch(/^stalls .* mixed$/m);
  expect(markdown).toContain(
    'stalls is mixed: faster on a typical board, 2.00x (2.00–2.00), but slower in total, 0.667x',
  );
});

it('calls it mixed even where the stalls leave the total undecided', () => {
  const { stalls, text } = race({
    base,
    stalls: ({ call, round }) => MS / 2 + (call === 7 && round < 2 ? 600 * MS : 0),
  });
  expect(stalls).toMatchObject({ verdict: 'faster', total_verdict: 'undecided', rank: 2 });
  expect(text).toMatch(/^stalls .* mixed$/m);
});

it('does not leave it at a tie, where the stalls make the total far longer', () => {
  const { stalls, text } = race({ base, stalls: ({ call }) => MS + (call % 41 ? 0 : 60 * MS) });
  expect(stalls).toMatchObject({ verdict: 'tie', total_speedup: 0.5 });
  expect(text).toContain('stalls is close to base on a typical board, but in total time its speedup is 0.500x');
  expect(race({ base, twin: base }).text).not.toContain('is close to');
});

it('never trims a slow process', () => {
  const { unlucky } = race({ base, unlucky: ({ round }) => (round % 3 === 2 ? 2 : 1) * MS }, { rounds: 12 });
  expect(unlucky.speedup).toBeCloseTo(2 ** (-1 / 3), 5);
  expect(unlucky.total_speedup).toBe(0.75);
  expect(unlucky.verdict).not.toBe('tie');
});

it('calls a solver mixed that is quicker on most instances and far slower on a few', () => {
  const { uneven, text } = race({ base, uneven: ({ id }) => (id < 2 ? 20 : 0.25) * MS });
  expect(uneven).toMatchObject({ verdict: 'faster', total_verdict: 'slower', wins: 18, losses: 2, rank: 2 });
  expect(text).toMatch(/^uneven .* mixed$/m);
});

it('leaves a quick solver undecided while it solves fewer instances, unless it declines them', () => {
  const quickBut =
    (status) =>
    ({ id }) =>
      id % 4 ? MS / 2 : status;
  const { hangs, declines, text } = race({ base, hangs: quickBut('timeout'), declines: quickBut('unsupported') });
  expect(hangs).toMatchObject({
    speedup: 2,
    verdict: 'undecided',
    total_verdict: 'undecided',
    wins: 15,
    losses: 5,
    rank: 2,
  });
  expect(declines).toMatchObject({ verdict: 'faster', total_verdict: 'faster' });
  expect(text).toContain('hangs cannot be called faster: it solved 5 boards fewer than base.');
});

it('does not call a solver slower than a baseline that hangs', () => {
  const solvers = race({ hangs: ({ id }) => (id % 4 ? MS / 2 : 'timeout'), base });
  expect(solvers.base).toMatchObject({ verdict: 'undecided', total_verdict: 'undecided', rank: 1 });
});

it("gives wrong solvers no figures, and leaves the others' as they were", () => {
  const wrongOn =
    (third) =>
    ({ id }) =>
      id % 3 === third ? 'wrong' : MS / 9;
  const right = { base, quick: ({ id }) => MS / (id + 1) };
  const [alone, beside] = [race(right), race({ a: wrongOn(0), b: wrongOn(1), c: wrongOn(2), ...right })];
  expect([beside.base, beside.quick]).toEqual([alone.base, alone.quick]);
  expect(beside.a).toMatchObject({ speedup: null, verdict: null, total_speedup: null, rank: null, wins: null });
});

it('ranks over all instances, and leads with that where the common ones leave many out', () => {
  const { weak, strong, text } = race({ weak: ({ id }) => (id < 13 ? MS : 'node-limit'), strong: () => 2 * MS });
  expect(weak).toMatchObject({ rank: 2, par2_ns: (13 * MS + 7 * 2000 * MS) / 20 });
  expect(strong).toMatchObject({ rank: 1, par2_ns: 2 * MS, wins: 7, losses: 13 });
  expect(text.split('\n')[2]).toBe('Ranking over all 20 boards');
  expect(race({ base, other: base }).text).not.toContain('Ranking');
});

it('shares a rank where timing cannot tell, and goes by nodes where nothing was timed', () => {
  const timed = race({ base, noisy: ({ round }) => (round % 2 ? 1.3 : 0.8) * MS, slow: () => 9 * MS });
  expect([timed.base.rank, timed.noisy.rank, timed.slow.rank]).toEqual([1, 1, 3]);
  const extra = { many: { counters: { nodes: 9 } }, few: { counters: { nodes: 2 } } };
  const { many, few, silent } = race({ many: base, few: base, silent: base }, { rounds: 0, extra });
  expect([many.rank, few.rank, silent.rank, few.par2_ns]).toEqual([2, 1, 3, null]);
});

it('shows that a lead from two instances may not hold, however many symmetries they have', () => {
  const lucky = (symmetries) =>
    race(
      { base, lucky: ({ id }) => (id < 2 * symmetries ? 0.01 : 1.02) * MS },
      { instances: 20 * symmetries, symmetries },
    );
  const [once, often] = [lucky(1), lucky(10)];
  expect(once.lucky).toMatchObject({ verdict: 'faster', wins: 2, losses: 18 });
  // The logs have the mean 0.4427 and the standard error 0.3183, and t is 2.093.
  expect(once.lucky.sample_speedup_low).toBeCloseTo(0.7997, 3);
  expect(often.lucky.sample_speedup_low).toBeCloseTo(once.lucky.sample_speedup_low, 5);
  expect(once.text).toContain('the verdict could turn for lucky');
});

it('compares a batch by its total alone', () => {
  const { batch } = race(
    { base, batch: () => MS / 2 },
    { origins: { batch: { kind: 'program', invocation: 'batch' } } },
  );
  expect(batch).toMatchObject({
    speedup: null,
    verdict: null,
    wins: null,
    total_speedup: 2,
    total_verdict: 'faster',
    rank: 1,
  });
});
