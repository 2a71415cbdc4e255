import { expect, it } from 'vitest';
import { diffRuns } from '../../src/analysis/diff.js';
import { gateOf } from '../../src/analysis/gate.js';
import type { RecordedSolver } from '../../src/record/entries.js';
import { diffNotes, diffTable, gateSentences } from '../../src/report/diff.js';
import { type MadeSolver, QUICK, SLOW, summaryOf } from '../made-runs.js';

const MODULE = { kind: 'module', path: '/quick.ts' } as const;
const EDITED = { code: 'edited' };

/** What the gate says, by whether it fails. */
function said(diff) {
  const gate = gateOf(diff, 0.05);
  const text = gateSentences(gate, diff).join(' ');
  return gate.outcome === 'failed' ? { failures: text } : { failures: '', pass: text };
}

/** Two runs of `slow`, the baseline, and the module `quick`; in the second, these things have changed. */
function compare(
  quick: Partial<MadeSolver & RecordedSolver>,
  slow: Partial<MadeSolver & RecordedSolver> = {},
  rounds = 6,
) {
  const [before, after] = [
    [{}, {}],
    [slow, quick],
  ].map(([first, second]: (typeof quick)[]) => {
    const solvers = [
      { ...SLOW, ...first },
      { ...QUICK, origin: MODULE, ...second },
    ];
    const summary = summaryOf([{ solvers, rounds }]);
    for (const [index, solver] of summary.sets[0].plan.solvers.entries()) Object.assign(solver, solvers[index]);
    return summary;
  });
  const diff = diffRuns(before, after);
  return {
    row: diffTable(diff).rows[1]?.join('|'),
    notes: diffNotes(diff, before.run, after.run).join(' '),
    ...said(diff),
  };
}

it('passes a repeat, even on a machine that has become twice as slow', () => {
  const { row, ...rest } = compare({ ...EDITED, ns: 2 * QUICK.ns }, { ns: 2 * SLOW.ns });
  expect(row).toContain('mazes|quick|4|same|same|0% (0% to 0%)|changed');
  expect(rest).toEqual({ notes: '', failures: '', pass: expect.stringMatching(/^Passed: /) });
});

it('fails nodes that rise by more than is allowed', () => {
  expect(compare({ nodes: 103 }).failures).toBe('');
  expect(compare({ nodes: 105 }).failures).toContain('quick takes more nodes: 996 → 1,056 (+6%)');
});

it('fails a time only beyond the noise', () => {
  expect(compare({ ...EDITED, ns: 22_000 }).failures).toContain('quick takes more time: +10%');
  expect(compare({ ...EDITED, ns: 18_000, noise: 1.6 }).failures).toBe('');
  expect(compare({ ...EDITED, ns: 40_000 }, {}, 2)).toMatchObject({
    failures: '',
    notes: expect.stringContaining('under three rounds'),
  });
});

it('gives a module with the same code more room, but not without end', () => {
  expect(compare({ ns: 22_000 }).failures).toBe('');
  expect(compare({ ns: 40_000 }).failures).toContain('takes more time');
});

it('fails a solver that loses an instance, or no longer loads', () => {
  expect(compare({ status: (id) => (id === 2 ? 'timeout' : undefined) }).failures).toContain('no longer solves 1 maze');
  const broken = compare({ name: 'quick.ts', origin: { ...MODULE, loadError: 'typo' }, status: () => 'error' });
  expect(broken.failures).toContain('no longer solves 4 mazes');
});

it.each(['wrong', 'error'] as const)('fails a row that is %s, though the old run has no such solver', (status) => {
  expect(compare({ name: 'renamed', status: (id) => (id ? undefined : status) }).failures).toBe(
    `Failed: on mazes, renamed has the status ${status} for 1 maze.`,
  );
});

it('does not pass times that it did not check', () => {
  const [alone, joined] = [summaryOf([{ solvers: [SLOW] }]), summaryOf([{ solvers: [SLOW, QUICK] }])];
  const untimed = summaryOf([{ solvers: [SLOW], rounds: 0 }]);
  for (const { pass } of [
    said(diffRuns(alone, alone)),
    said(diffRuns(alone, joined)),
    said(diffRuns(alone, untimed)),
    compare({}, EDITED),
    compare({}, {}, 2),
  ]) {
    expect(pass).toMatch(/^Not compared: the times on mazes could not be judged.*--baseline/);
  }
  expect(compare({}, {}, 0).pass).toMatch(/^Passed: .* Nothing was timed/);
});

it('does not pass a set, or a solver, of which nothing was compared', () => {
  const runOf = (status, name = 'mazes') =>
    summaryOf([{ name, text: name, solvers: [SLOW, { ...QUICK, status: () => status }] }]);
  expect(said(diffRuns(runOf('timeout'), runOf('ok'))).pass).toMatch(
    /^Not compared: on mazes, the old and the new quick /,
  );
  expect(said(diffRuns(runOf('ok'), runOf('ok', 'others'))).pass).toMatch(
    /^Not compared: on others, .* no instance in common/,
  );
  expect(gateOf(diffRuns(runOf('timeout'), runOf('timeout')), 0.05).uncompared).toEqual([]);
});

it('compares no times against a baseline that changed, and says what would', () => {
  expect(compare({ ...EDITED, ns: 90_000 }, EDITED)).toMatchObject({
    failures: '',
    notes: expect.stringMatching(/Times were not compared.*both versions in one run/),
  });
});

it('does not take a digest for changed code if another release worked it out', () => {
  const [before, after] = [0, 1].map(() => summaryOf([{ solvers: [SLOW, QUICK] }]));
  after.sets[0].plan.solvers[1].code = 'another';
  const codes = () => diffRuns(before, after).changes.map(({ edited, unchanged }) => unchanged ?? edited);
  expect(codes()).toEqual(['bundled', true]);
  after.run.header.versions['backtrack-bench'] = '99.0.0';
  expect(codes()).toEqual(['bundled', false]);
});

it('says where the sets, options and machines differ', () => {
  const [before, after] = [4, 6].map((instances) => summaryOf([{ solvers: [SLOW], instances }]));
  after.run.header.options.seed = 2;
  after.run.machines[0].cpu = 'Slide rule';
  expect(diffNotes(diffRuns(before, after), before.run, after.run).join(' ')).toMatch(
    /2 rows of the new.*sets: mazes \(4\), then mazes \(6\).*Abacus.*Slide rule.*--seed: 1, then 2/,
  );
});
