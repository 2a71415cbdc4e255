// Changes that a gate must not let through, and harmless ones that it must.
import { expect, it } from 'vitest';
import { diffRuns } from '../../src/analysis/diff.js';
import { summariseRun } from '../../src/analysis/summary.js';
import { diffNotes, gateFailures, gatePass } from '../../src/report/diff.js';
import { resultEntries, runOf, setEntry, upTo } from '../entries.js';

const [MS, IDS] = [1e6, upTo(100)];

/** A run of the module `mine`, alone or behind a baseline. `drift` slows everything. */
function runWith({ code = 'edited', ns = (_id) => MS, drift = 1, baseline = false, yardstick = true, ...more }) {
  const set = setEntry(baseline ? ['base', 'mine'] : ['mine']);
  Object.assign(set.solvers.at(-1), { code, origin: { kind: 'module', path: '/mine.ts' } });
  const times = [...(baseline ? [() => MS] : []), ns].map((own) => IDS.map((id) => drift * own(id)));
  const run = runOf([
    set,
    { type: 'instances', set: 0, items: IDS.map((id) => ({ id, name: `${id}`, input: `${id}`, size: 8 })) },
    ...resultEntries(
      IDS,
      set.solvers.map(() => IDS.map(() => ({ confirmed: false, ...more.result }))),
    ),
    ...upTo(3).flatMap((round) => [
      { type: 'turns', set: 0, round, pass: 0, ids: IDS, ns: times },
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
  const [old, current] = [runWith({ code: 'old', baseline: after.baseline, ...before }), runWith(after)];
  const diff = diffRuns(summariseRun(old), summariseRun(current));
  return [...diffNotes(diff, old, current), gateFailures(diff, 0.1).join(' ') || gatePass(diff, 0.1)].join(' ');
}

it.each([
  ['a lone solver that takes three times as long', { ns: () => 3 * MS }, /Failed: .* takes more time: \+200%/],
  ['and on a quicker day', { ns: () => 3 * MS, drift: 0.3 }, /Failed: .* takes more time/],
  ['one instance in a hundred', { ns: (id) => (id ? MS : 500 * MS), baseline: true }, /Failed: .* in total: \+499%/],
  ['the same, alone', { ns: (id) => (id ? MS : 500 * MS) }, /Failed: .* in total/],
  ['an interrupted run', { partial: true }, /Failed: the new run was interrupted/],
  ['a changed count', { result: { solutions: 2 } }, /Failed: .* another count of solutions/],
])('fails %s', (_, after, failure) => {
  expect(gate(after)).toMatch(failure);
});

it.each([
  ['a harmless edit on a slower day', { ns: () => 1.3 * MS, drift: 2 }, {}, /Passed: .* 1\.5x against the yardstick/],
  ['a count that is now confirmed', { result: { solutions: 2, confirmed: true } }, {}, /Passed: /],
  ['a busy machine', { ns: () => 3 * MS, otherLoad: 1 }, {}, /quiet machine.*NOT checked/],
  ['the same code, by the yardstick', { ns: () => 3 * MS, code: 'old' }, {}, /Passed/],
  ['another CPU', { ns: () => 3 * MS, machine: { cpu: 'Slide rule' } }, {}, /NOT checked/],
  ['another Node', { ns: () => 3 * MS, machine: { node: '99' } }, {}, /NOT checked/],
  ['a record with no yardstick', { ns: () => 3 * MS }, { yardstick: false }, /NOT checked/],
  [
    'another way of timing',
    { machine: { timing: 'one-core' } },
    {},
    /timed plainly, then timed on one shared core.*Passed/,
  ],
])('passes %s', (_, after, before, pass) => {
  expect(gate(after, before)).toMatch(pass);
});
