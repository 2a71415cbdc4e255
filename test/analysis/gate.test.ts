// Changes that a gate must not let through, and harmless ones that it must.
import { expect, it } from 'vitest';
import { diffRuns } from '../../src/analysis/diff.js';
import { gateOf } from '../../src/analysis/gate.js';
import { summariseRun } from '../../src/analysis/summary.js';
import { diffNotes, gateSentences } from '../../src/report/diff.js';
import { resultEntries, runOf, setEntry, upTo } from '../entries.js';

const [MS, IDS] = [1e6, upTo(100)];
const JAVA = {
  baseline: true,
  baseOrigin: { kind: 'program', command: 'java Solver', cwd: '/', invocation: 'kept-alive' },
};
const READER = { baseline: true, baseOrigin: { kind: 'module', path: '/reads-a-file.ts' } };

/** A run of the module `mine`, alone or behind a baseline. `drift` slows everything. */
function runWith({
  code = 'edited',
  ns = (_id, _round) => MS,
  drift = 1,
  baseline = false,
  yardstick = true,
  ...more
}) {
  const set = { ...setEntry(baseline ? ['base', 'mine'] : ['mine']), goal: 'all' };
  Object.assign(set.solvers.at(-1), { code, origin: { kind: 'module', path: '/mine.ts' } });
  if (more.baseOrigin) set.solvers[0].origin = more.baseOrigin;
  const timesIn = (round) =>
    [...(baseline ? [() => more.baseNs ?? MS] : []), ns].map((own) => IDS.map((id) => drift * own(id, round)));
  const run = runOf([
    set,
    { type: 'instances', set: 0, items: IDS.map((id) => ({ id, name: `${id}`, input: `${id}`, size: 8 })) },
    ...resultEntries(
      IDS,
      set.solvers.map(() => IDS.map(() => ({ confirmed: false, ...more.result }))),
    ),
    ...upTo(3).flatMap((round) => [
      { type: 'turns', set: 0, round, pass: 0, ids: IDS, ns: timesIn(round) },
      {
        type: 'round-done',
        set: 0,
        group: 0,
        round,
        yardstickNs: yardstick ? drift * (1000 + 10 * round) : undefined,
        otherLoad: more.otherLoad,
      },
    ]),
    ...(more.partial ? [] : [{ type: 'end' }]),
  ]);
  Object.assign(run.machines[0], more.machine);
  return run;
}

function gate(after, before = {}) {
  const [old, current] = [
    runWith({ code: 'old', baseline: after.baseline, baseOrigin: after.baseOrigin, ...before }),
    runWith(after),
  ];
  const diff = diffRuns(summariseRun(old), summariseRun(current));
  return [...diffNotes(diff, old, current), ...gateSentences(gateOf(diff, 0.1), diff)].join(' ');
}

it.each([
  ['a lone solver that takes three times as long', { ns: () => 3 * MS }, /Failed: .* takes more time: \+200%/],
  ['and on a quicker day', { ns: () => 3 * MS, drift: 0.3 }, /Failed: .* takes more time/],
  ['one instance in a hundred', { ns: (id) => (id ? MS : 500 * MS), baseline: true }, /Failed: .* in total: \+499%/],
  ['the same, alone', { ns: (id) => (id ? MS : 500 * MS) }, /Failed: .* in total/],
  [
    'a module whose code is the same, since it may read a file',
    { ns: () => 3 * MS, code: 'old' },
    /Failed: .* more time/,
  ],
  [
    'a baseline program that its digest does not see',
    { ...JAVA, baseNs: 10 * MS },
    /Failed: .* base takes more time: \+900%/,
  ],
  ['a baseline module that its digest does not see', { ...READER, baseNs: 10 * MS }, /Failed: .* base takes more time/],
  [
    'a solver that slows as much as such a baseline',
    { ...JAVA, baseNs: 3 * MS, ns: () => 3 * MS },
    /mine takes more time/,
  ],
  [
    'a small rise beside a program that is steady',
    { ...JAVA, ns: () => 1.2 * MS },
    /Failed: .* mine takes more time: \+20%/,
  ],
  ['an interrupted run', { partial: true }, /Failed: the new run was interrupted/],
  ['a changed count', { result: { solutions: 2 } }, /Failed: .* another count of solutions/],
])('fails %s', (_, after, failure) => {
  expect(gate(after)).toMatch(failure);
});

it.each([
  ['a harmless edit on a slower day', { ns: () => 1.3 * MS, drift: 2 }, {}, /Passed: .* 1\.5x against the yardstick/],
  ['a count that is now confirmed', { result: { solutions: 2, confirmed: true } }, {}, /Passed: /],
  ['a busy machine, beside a module that is steady by the clock', { ...READER, otherLoad: 1 }, {}, /Passed/],
  ['a baseline program that became quicker', { ...JAVA, baseNs: MS / 10 }, {}, /Passed/],
  [
    'another way of timing',
    { machine: { timing: 'one-core' } },
    {},
    /timed on any core, then timed on one shared core.*Passed/,
  ],
])('passes %s', (_, after, before, pass) => {
  expect(gate(after, before)).toMatch(pass);
});

it.each([
  ['a busy machine', { otherLoad: 1 }, {}],
  ['another CPU', { machine: { cpu: 'Slide rule' } }, {}],
  ['another Node', { machine: { node: '99' } }, {}],
  ['a record with no yardstick', {}, { yardstick: false }],
  ['a baseline program that may have slowed', { ...JAVA, baseNs: 10 * MS, otherLoad: 1 }, {}],
  ['a baseline module that may have slowed', { ...READER, baseNs: 10 * MS, otherLoad: 1 }, {}],
])('cannot judge the times with %s', (_, after, before) => {
  expect(gate(after, before)).toMatch(/quiet machine.*Not compared: the times on made-up could not be judged/);
});

it('does not pass a far slower time for being noisy, though it passes a slightly slower one', () => {
  const byRound = (factors) => gate({ baseline: true, ns: (_, round) => factors[round] * MS });
  expect(byRound([1.2, 5, 20])).toMatch(/Not compared: .* mine seems far slower, but its times are too noisy/);
  expect(byRound([0.9, 1.3, 1.8])).toMatch(/Passed/);
});

it('does not take a count for corrected that the old run disproves', () => {
  const [after, before] = [{ solutions: 0, confirmed: true }, { witnessed: true }];
  expect(gate({ result: after }, { result: before })).toMatch(/Failed: .* another count/);
});

it.each([
  ['shows more solutions than it', { solutions: 3, witnessed: true, distinct: 3 }],
  ['confirmed another', { solutions: 3, confirmed: true }],
])('does not take a confirmed count for corrected where the old run %s', (_, before) => {
  expect(gate({ result: { solutions: 2, confirmed: true } }, { result: before })).toMatch(/Failed: .* another count/);
});
