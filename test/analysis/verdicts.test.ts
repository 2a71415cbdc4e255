// Solvers that are faulty or uneven, each of which could pass for what it is not.
import { expect, it } from 'vitest';
import { summariseRun } from '../../src/analysis/summary.js';
import { summaryRows } from '../../src/report/columns.js';
import { instancesOf, resultEntries, runOf, setEntry, upTo } from '../entries.js';
import { markdownOf, printed, prose } from '../made-runs.js';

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
    text: printed(summary),
    markdown: markdownOf(summary),
  };
}

const base = () => MS;

it('counts stalls in the total, and calls the solver mixed', () => {
  const { stalls, text, markdown } = race({ base, stalls: ({ call }) => MS / 2 + (call % 41 ? 0 : 60 * MS) });
  expect(stalls).toMatchObject({
    speedup: 2,
    verdict: 'mixed',
    total_speedup: 0.666667,
    total_verdict: 'slower',
    rank: 2,
    par2_ns: 1.5 * MS,
  });
  expect(text).toMatch(/^stalls .* mixed\b/m);
  expect(markdown).toContain(
    'base is mixed against stalls: it ran at 0.500x (0.500–0.500) its speed on a typical board and 1.50x (1.50–1.50) in total.',
  );
});

it('does not call it faster, nor slower in total, where the stalls leave the total undecided', () => {
  const { stalls, text } = race({
    base,
    stalls: ({ call, round }) => MS / 2 + (call === 7 && round < 2 ? 600 * MS : 0),
  });
  expect(stalls).toMatchObject({ verdict: 'undecided', total_verdict: 'undecided', rank: 1 });
  expect(prose(text)).toMatch(
    /stalls is undecided against base: it ran at 2.00x .* and 0.\d+x \(0.\d+–[1-9].*\) in total/,
  );
});

it('does not let one stall unsettle the verdict on one instance, which has no typical one and no total', () => {
  const once = ({ call, round }) => MS / 2 + (call === 1 && round === 0 ? 40 * MS : 0);
  const [hiccup, habit] = [once, ({ call }) => (call === 1 ? 9 * MS : MS / 2)].map((own) =>
    race({ base, own }, { instances: 1 }),
  );
  expect(hiccup.own).toMatchObject({ verdict: 'faster', total_verdict: 'undecided', rank: 1 });
  expect(habit.own).toMatchObject({ verdict: 'mixed', rank: 2 });
  expect(prose(habit.text)).toContain(
    '0.500x (0.500–0.500) its speed in most solves and 3.33x (3.33–3.33) with its slowest solves counted',
  );
  expect(hiccup.text + habit.text).not.toMatch(/typical|total/);
});

it('does not leave it at a tie, where the stalls make the total far longer', () => {
  const { stalls, text } = race({ base, stalls: ({ call }) => MS + (call % 41 ? 0 : 60 * MS) });
  expect(stalls).toMatchObject({ verdict: 'mixed', total_speedup: 0.5, rank: 2 });
  expect(prose(text)).toContain('1.00x (1.00–1.00) its speed on a typical board and 2.00x (2.00–2.00) in total');
  expect(race({ base, twin: base }).twin).toMatchObject({ verdict: 'tie', rank: 1 });
});

it('never trims a slow process', () => {
  const { unlucky } = race({ base, unlucky: ({ round }) => (round % 3 === 2 ? 2 : 1) * MS }, { rounds: 12 });
  expect(unlucky.speedup).toBeCloseTo(2 ** (-1 / 3), 5);
  expect(unlucky.total_speedup).toBe(0.75);
  expect(unlucky.verdict).not.toBe('tie');
});

it('calls a solver mixed that is quicker on most instances and far slower on a few', () => {
  const { uneven, text } = race({ base, uneven: ({ id }) => (id < 2 ? 20 : 0.25) * MS });
  expect(uneven).toMatchObject({ verdict: 'mixed', total_verdict: 'slower', wins: 18, losses: 2, rank: 2 });
  expect(text).toMatch(/^uneven .* mixed\b/m);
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
  expect(text).toMatch(/^hangs .*2.00x {2}solved fewer/m);
  expect(text).toMatch(/^declines .* solved fewer/m);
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
  expect(text.match(/^solver .*/m)[0].split(/ {2,}/)).toEqual([
    'solver',
    'rank',
    'solved',
    'with a solution',
    'without',
    'PAR-2',
  ]);
  expect(text).toMatch(/^virtual best +20\/20 +20 +0 +1.35 ms$/m);
  expect(race({ base, other: base }).text).not.toContain('Ranking');
});

it('shares a rank where timing cannot tell, and goes by nodes where nothing was timed', () => {
  const timed = race({ base, noisy: ({ round }) => (round % 2 ? 1.3 : 0.8) * MS, slow: () => 9 * MS });
  expect([timed.base.rank, timed.noisy.rank, timed.slow.rank]).toEqual([1, 1, 3]);
  const extra = { many: { counters: { nodes: 9 } }, few: { counters: { nodes: 2 } } };
  const { many, few, silent } = race({ many: base, few: base, silent: base }, { rounds: 0, extra });
  expect([many.rank, few.rank, silent.rank, few.par2_ns]).toEqual([2, 1, null, null]);
});

it('gives one ratio of nodes for a single instance, in the sentence and in the table', () => {
  const set = setEntry(['plain', 'clever']);
  set.solvers[1].parent = 'plain';
  const results = [100, 4].map((nodes) => [{ counters: { nodes } }]);
  const run = runOf([set, { type: 'instances', set: 0, items: instancesOf([0]) }, ...resultEntries([0], results)]);
  const summary = summariseRun(run);
  const ratios = markdownOf(summary).match(/[\d.]+x fewer nodes/g);
  expect(ratios.length).toBeGreaterThan(1);
  expect(new Set(ratios)).toEqual(new Set(['25.0x fewer nodes']));
  // The column is defined by nodes + 1.
  expect(summaryRows(summary)[1].parent_node_ratio).toBe(20.2);
});

it('gives the rank of the baseline to all that cannot be told from it, and to no other', () => {
  const jumpy = ({ round }) => (round % 2 ? 0.1 : 3) * MS;
  const rows = race({ base, jumpy, a: () => 0.9 * MS, b: () => 1.1 * MS });
  const standings = ['a', 'base', 'jumpy', 'b'].map((name) => `${rows[name].rank} ${rows[name].verdict}`);
  expect(standings).toEqual(['1 faster', '2 null', '2 undecided', '4 slower']);
});

it('shares a rank with the best, though a surely slower solver lies between them', () => {
  const jumpy = ({ round }) => (round % 2 ? 0.08 : 0.16) * MS;
  const { best, second, noisy } = race({ base, best: () => 0.1 * MS, second: () => 0.11 * MS, noisy: jumpy });
  expect([best.rank, noisy.rank, second.rank]).toEqual([1, 1, 3]);
});

it('does not let a weak third solver hide the hard instances from a verdict', () => {
  const weak = ({ id }) => (id < 12 ? MS : 'timeout');
  const { sprinter, text } = race({ base, sprinter: ({ id }) => (id < 12 ? MS / 2 : 50 * MS), weak });
  expect(sprinter).toMatchObject({ speedup: 2, total_speedup: 2, verdict: 'mixed', rank: 2 });
  expect(prose(text)).toContain('and 2.00x (2.00–2.00) on just the 12 that all compared solvers solved');
});

it('does not call it mixed where the common instances only say too little', () => {
  const weak = ({ id }) => (id < 12 ? MS : 'timeout');
  const own = ({ id, round }) => (id < 12 ? (round % 2 ? 0.25 : 1.2) : round % 2 ? 1.2 : 0.25) * MS;
  expect(race({ base, own }).own.verdict).toBe('faster');
  expect(race({ base, own, weak }).own).toMatchObject({ verdict: 'undecided', rank: 1 });
});

it('tells times apart by 1.5x where there are no verdicts, whatever lies between them', () => {
  const { quick, slow } = race({ base, quick: () => 0.7 * MS, slow: () => 1.4 * MS }, { rounds: 1 });
  expect([quick.rank, slow.rank]).toEqual([1, 3]);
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
  expect(prose(once.text)).toContain('the verdict could be reversed for lucky');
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
