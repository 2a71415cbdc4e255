// A comparison of two runs, in words and a table.

import type { Change, Diff, Fault } from '../analysis/diff.js';
import { type Gate, isJudged, type Regression } from '../analysis/gate.js';
import type { Ratio } from '../analysis/ratio.js';
import { LEAST_RISE_BY_YARDSTICK, type TimeChange } from '../analysis/time-change.js';
import { revisionOf } from '../record/entries.js';
import type { Run } from '../record/run.js';
import { formatCount, plural } from '../text/words.js';
import { groupLabel, limitFlags, machinePhrase, timingPhrase } from './phrases.js';
import { type TextTable, tableOf } from './tables.js';

function percent(ratio: number): string {
  return (ratio - 1).toLocaleString('en-US', { style: 'percent', signDisplay: 'exceptZero', maximumFractionDigits: 1 });
}

function groupName({ plan, size }: Change | Fault): string {
  return groupLabel(plan, size);
}

function groupNames(changes: Change[]): string {
  return [...new Set(changes.map(groupName))].join(', ');
}

function nodesPhrase({ nodes }: Change): string | undefined {
  if (!nodes) return undefined;
  if (nodes.differing === 0) return 'same';
  if (nodes.before === nodes.after) return `same sum, ${formatCount(nodes.differing)} differ`;
  const change = nodes.before > 0 ? ` (${percent(nodes.after / nodes.before)})` : '';
  return `${formatCount(nodes.before)} → ${formatCount(nodes.after)}${change}`;
}

function timeOf({ time }: Change): TimeChange | undefined {
  return typeof time === 'string' ? undefined : time;
}

/** A bundled solver whose code is the same cannot fail, however it is measured. */
function isRough(change: Change): boolean {
  return timeOf(change)?.against === 'yardstick' && change.unchanged !== 'bundled';
}

function changePhrase(ratio: Ratio | undefined): string | undefined {
  if (!ratio) return undefined;
  const { value, interval } = ratio;
  return `${percent(value)} (${interval ? `${percent(interval.low)} to ${percent(interval.high)}` : 'too few rounds'})`;
}

function solvedPhrase({ plan, lost, gained, recounted }: Change): string {
  const changes = { lost, gained, [plan.goal === 'best' ? 'worse' : 'recounted']: recounted };
  const counts = Object.entries(changes).filter(([, count]) => count > 0);
  return counts.map(([what, count]) => `${count} ${what}`).join(', ') || 'same';
}

export function diffTable({ changes }: Diff): TextTable {
  const total = (change: Change): string | undefined => {
    const time = timeOf(change);
    return time && percent(time.total.value);
  };
  return tableOf(changes, [
    ['group', 'left', groupName],
    ['solver', 'left', ({ solver }) => solver],
    ['matched', 'right', ({ matched }) => formatCount(matched)],
    ['solved', 'right', solvedPhrase],
    ['nodes', 'right', nodesPhrase],
    [
      'time (95%)',
      'right',
      (change) => (change.time === 'baseline' ? 'baseline' : changePhrase(timeOf(change)?.typical)),
    ],
    ['code', 'left', ({ edited, unchanged }) => (edited ? 'changed' : unchanged && 'same')],
    ['total time', 'right', total],
  ]);
}

export function diffNotes({ changes, onlyOld, onlyNew }: Diff, before: Run, after: Run): string[] {
  const notes: string[] = [];
  const groupsWhere = (test: (change: Change) => boolean): string => groupNames(changes.filter(test));
  const byYardstick = groupsWhere(isRough);
  const noYardstick = groupsWhere(({ time }) => time === 'no-yardstick');
  const noTimes = groupsWhere(({ time }) => time === 'no-times');
  const noInterval = groupsWhere((change) => timeOf(change) !== undefined && !isJudged(change));
  if (byYardstick) {
    notes.push(
      `On ${byYardstick}, a solver with no steady baseline beside it is measured against a fixed yardstick. ` +
        `That is rough, so it fails only above ${LEAST_RISE_BY_YARDSTICK}x.`,
    );
  }
  if (noYardstick) {
    notes.push(
      `Times were not compared on ${noYardstick}: there is no baseline that is sure to be unchanged, ` +
        'and the yardstick needs two runs of this version on a quiet machine, with the same CPU model and Node. ' +
        'Running both versions in one run would compare them: --solvers ./old.ts,./new.ts. ' +
        'So would a bundled solver in both runs, as the --baseline.',
    );
  }
  if (noTimes) notes.push(`Times were not compared where a run has none, on ${noTimes}.`);
  if (noInterval) notes.push(`With under three rounds, a change in time cannot be told from noise: ${noInterval}.`);
  if (onlyOld + onlyNew > 0)
    notes.push(`Unmatched: ${plural(onlyOld, 'row')} of the old run, ${plural(onlyNew, 'row')} of the new.`);
  return [...notes, ...differences(before, after)];
}

/** Where the sets, options or machines differ. */
export function differences(before: Run, after: Run): string[] {
  const [old, current] = [factsOf(before), factsOf(after)];
  return Object.keys(current)
    .filter((fact) => fact in old && old[fact] !== current[fact])
    .map((fact) => `The runs differ in ${fact}: ${old[fact]}, then ${current[fact]}.`);
}

function factsOf({ header: { options }, sets, machines, finished }: Run): Record<string, unknown> {
  const facts: Record<string, unknown> = {
    sets: sets.map(({ plan, instances }) => `${plan.name} (${formatCount(instances.size)})`).join(' '),
    machines: [...new Set(machines.map((machine) => `${machinePhrase(machine)} (${machine.id})`))].join(' and '),
    ...(!options.countOnly && {
      'the way of timing': [...new Set(machines.map(({ timing }) => timingPhrase(timing)))].join(' and '),
    }),
    state: finished ? 'complete' : 'partial',
    '--seed': options.seed,
    '--count-only': options.countOnly,
  };
  for (const key of ['rounds', 'symmetries', 'head', 'sample'] as const)
    facts[`--${key}`] = options[key] ?? 'not given';
  for (const { name, goal, limits, solvers } of sets.map(({ plan }) => plan)) {
    facts[`--goal for ${name}`] = goal;
    for (const [flag, value] of limitFlags(limits)) facts[`${flag} for ${name}`] = value;
    facts[`solvers for ${name}`] = solvers.map(({ name }) => name).join(' ');
  }
  return facts;
}

/** A line for each thing that stops the gate, or else one to say that it is passed. */
export function gateSentences(gate: Gate, diff: Diff): string[] {
  if (gate.outcome === 'failed') return failures(gate);
  if (gate.outcome === 'not-compared') return gaps(gate);
  const rough = diff.changes.some(isRough) ? `, or by more than ${LEAST_RISE_BY_YARDSTICK}x against the yardstick` : '';
  const most = gate.allowed.toLocaleString('en-US', { style: 'percent', maximumFractionDigits: 6 });
  const untimed = diff.changes.some(({ nodes }) => nodes) ? '' : ' or counted, so only the answers were compared';
  const how = diff.asksForTimes ? `, beyond the noise${rough}` : `. Nothing was timed${untimed}`;
  return [`Passed: nothing compared is worse by more than ${most}${how}.`];
}

function failures({ isPartial, faults, regressions }: Gate): string[] {
  const worse = regressions.map(({ change, regression }) => {
    const { noun } = change.plan.problem;
    const answer =
      change.plan.goal === 'best'
        ? 'ends with a worse solution'
        : 'has another count of solutions, which nothing confirms';
    const phrases: Record<Regression, string> = {
      lost: `no longer solves ${plural(change.lost, noun)}`,
      nodes: `takes more nodes: ${nodesPhrase(change)}`,
      recounted: `${answer}, for ${plural(change.recounted, noun)}`,
      time: `takes more time: ${changePhrase(timeOf(change)?.typical)}`,
      total: `takes more time in total: ${changePhrase(timeOf(change)?.total)}`,
    };
    return `Failed: on ${groupName(change)}, ${change.solver} ${phrases[regression]}.`;
  });
  const faulty = faults.map(
    (fault) =>
      `Failed: on ${groupName(fault)}, ${fault.solver} has the status ${fault.status} for ${plural(fault.rows, fault.plan.problem.noun)}.`,
  );
  const partial = isPartial ? ['Failed: the new run was interrupted, so it may lack the rows that would fail.'] : [];
  return [...partial, ...faulty, ...worse];
}

function gaps({ uncompared, unjudged, tooNoisy, uncounted }: Gate): string[] {
  const lines = [
    ...uncompared.map(
      ({ set, solver }) =>
        `Not compared: on ${set}, the old and the new ${solver ?? 'side'} solved no instance in common.`,
    ),
    ...uncounted.map(
      (change) =>
        `Not compared: on ${groupName(change)}, ${change.solver} no longer counts its nodes, and nothing was timed.`,
    ),
    ...tooNoisy.map(
      (change) =>
        `Not compared: on ${groupName(change)}, ${change.solver} seems far slower, but its times are too noisy to tell. Time more rounds, on a quiet machine.`,
    ),
  ];
  if (unjudged.length === 0) return lines;
  const how = unjudged.some(({ plan }) => plan.solvers.some(revisionOf))
    ? 'Time three rounds or more, or give --count-only'
    : 'Time both runs for three rounds or more, with a bundled solver as the --baseline, or give both --count-only';
  return [...lines, `Not compared: the times on ${groupNames(unjudged)} could not be judged. ${how}.`];
}
