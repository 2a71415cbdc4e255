// A comparison of two runs for other programs: as rows, and as a comment on a pull request.
import type { Change, Diff } from '../analysis/diff.js';
import { type Gate, regressionsOf } from '../analysis/gate.js';
import { rounded } from './columns.js';
import { csvText } from './csv.js';
import { diffTable, gateSentences } from './diff.js';
import type { Layout } from './tables.js';

export interface DiffReport {
  diff: Diff;
  notes: string[];
  /** With `--fail-above`. */
  gate?: Gate;
}

const COLUMNS = [
  ...['problem', 'set', 'size', 'goal', 'solver', 'matched', 'lost', 'gained', 'recounted'],
  ...['nodes_old', 'nodes_new', 'nodes_differing', 'time_against', 'time_ratio', 'time_ratio_low', 'time_ratio_high'],
  ...['total_ratio', 'total_ratio_low', 'total_ratio_high', 'code', 'regressions'],
] as const;

type DiffRow = Record<(typeof COLUMNS)[number], string | number | null>;

function rowOf(change: Change, allowed: number | undefined): DiffRow {
  const { plan, size, solver, matched, lost, gained, recounted, nodes, edited, unchanged } = change;
  const time = typeof change.time === 'string' ? undefined : change.time;
  return {
    problem: plan.problem.name,
    set: plan.name,
    size: size ?? null,
    goal: plan.goal,
    solver,
    matched,
    lost,
    gained,
    recounted,
    nodes_old: nodes?.before ?? null,
    nodes_new: nodes?.after ?? null,
    nodes_differing: nodes?.differing ?? null,
    time_against: time?.against ?? null,
    time_ratio: rounded(time?.typical.value),
    time_ratio_low: rounded(time?.typical.interval?.low),
    time_ratio_high: rounded(time?.typical.interval?.high),
    total_ratio: rounded(time?.total.value),
    total_ratio_low: rounded(time?.total.interval?.low),
    total_ratio_high: rounded(time?.total.interval?.high),
    code: edited ? 'changed' : unchanged ? 'same' : null,
    regressions: (allowed !== undefined && regressionsOf(change, allowed).join(' ')) || null,
  };
}

function rowsOf({ diff, gate }: DiffReport): DiffRow[] {
  return diff.changes.map((change) => rowOf(change, gate?.allowed));
}

export function diffCsv(report: DiffReport): string {
  return csvText([[...COLUMNS], ...rowsOf(report).map((row) => COLUMNS.map((column) => row[column]))]);
}

export function diffJson(report: DiffReport): string {
  const { diff, notes, gate } = report;
  const passed = gate ? gate.outcome === 'passed' : null;
  const sentences = gate ? gateSentences(gate, diff) : [];
  const whole = {
    changes: rowsOf(report),
    notes: [...notes, ...(passed ? sentences : [])],
    passed,
    failures: passed ? [] : sentences,
  };
  return `${JSON.stringify(whole, null, 2)}\n`;
}

/** What the gate says comes first, since that is what the reader of a comment looks for. */
export function diffDocument({ diff, notes, gate }: DiffReport, layout: Layout): string {
  const blocks = [
    gate && layout.sentences(gateSentences(gate, diff)),
    diff.changes.length > 0 && layout.table(diffTable(diff)),
    layout.sentences(notes),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
