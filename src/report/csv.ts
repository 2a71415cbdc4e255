import { stringify } from 'csv-stringify/sync';
import type { Figures, GroupSummary, RunSummary, SetSummary, SolverSummary } from '../analysis/summary.js';
import type { Rows } from '../record/rows.js';
import { printable } from '../text/words.js';
import { resultColumns, resultRows, rounded, SUMMARY_COLUMNS, summaryRows } from './columns.js';
import { groupLabel, instanceTitle } from './phrases.js';

/** A larger piece outlives a collection of garbage, which then has to copy it. */
const ROWS_PER_PIECE = 200;

interface Measure {
  name: string;
  mean(figures: Figures): number | undefined;
  each(rows: Rows, id: number): number | undefined;
}

const inMs = (ns: number | undefined): number | undefined => ns && ns / 1e6;

const MEASURES: Measure[] = [
  { name: 'nodes', mean: ({ nodesMean }) => nodesMean, each: (rows, id) => rows.nodesOf(id) },
  { name: 'time-ms', mean: ({ time }) => inMs(time?.meanNs), each: (rows, id) => inMs(rows.ownTimeOf(id)) },
];

export function csvLines(rows: unknown[][]): string {
  // Left alone, csv-stringify writes false as an empty field. A formula may hide behind leading blanks.
  return stringify(rows, {
    escape_formulas: true,
    // `printable` leaves no line break in a field, and looking for one takes a sixth of the time.
    quote_record_delimiter: false,
    cast: { boolean: String, string: (text) => printable(text).trimStart() },
  });
}

/** In pieces, since there may be millions of rows. */
function* inPieces<T>(head: string[], rows: Iterable<T>, fieldsOf: (row: T) => unknown[]): Generator<string> {
  let piece: unknown[][] = [head];
  for (const row of rows) {
    if (piece.push(fieldsOf(row)) < ROWS_PER_PIECE) continue;
    yield csvLines(piece);
    piece = [];
  }
  yield csvLines(piece);
}

export function resultsCsv(summary: RunSummary): Generator<string> {
  return inPieces(resultColumns(summary), resultRows(summary), Object.values);
}

export function summaryCsv(summary: RunSummary): string {
  return csvLines([SUMMARY_COLUMNS, ...summaryRows(summary).map(Object.values)]);
}

export interface ChartCsv {
  name: string;
  /** Its first line. */
  head: string;
  text: Iterable<string>;
}

/** For each measure, that with groups down and that with instances down. */
export function chartCsvNames(problem: string): string[] {
  const stem = problem.replace(/[^\w-]/g, '_');
  return MEASURES.flatMap(({ name }) => [`${stem}-${name}.csv`, `${stem}-instances-${name}.csv`]);
}

/**
 * For each problem, nodes and time with solvers across, and groups or instances down. The first column is always text,
 * so that a spreadsheet takes it for the axis and not for a series.
 */
export function chartCsvs({ sets }: RunSummary): ChartCsv[] {
  return [...new Set(sets.map(({ plan }) => plan.problem.name))].flatMap((problem) => {
    const own = sets.filter(({ plan }) => plan.problem.name === problem);
    const names = [...new Set(own.flatMap(({ plan }) => plan.solvers.map(({ name }) => name)))];
    const tables = MEASURES.flatMap((measure): [string[], Iterable<unknown[]>][] => [
      [['group', ...names], groupRows(own, names, measure)],
      [['instance', ...names], instanceRows(own, names, measure)],
    ]);
    return chartCsvNames(problem).map((name, at) => {
      const [head, rows] = tables[at];
      return { name, head: csvLines([head]), text: inPieces(head, rows, (row) => row) };
    });
  });
}

function groupRows(sets: SetSummary[], names: string[], { mean }: Measure): unknown[][] {
  return sets.flatMap(({ plan, groups }) =>
    groups.map((group) => [
      groupLabel(plan, group.size),
      ...inColumns(group, names).map((solver) => rounded(solver?.figures && mean(solver.figures))),
    ]),
  );
}

function* instanceRows(sets: SetSummary[], names: string[], { each }: Measure): Generator<unknown[]> {
  for (const { plan, planned, rows } of sets) {
    const columns = names.map((name): Rows | undefined => rows[plan.solvers.findIndex((own) => own.name === name)]);
    for (const id of rows.at(0)?.ids ?? []) {
      yield [
        `${plan.name}/${instanceTitle(plan, planned.get(id))}`,
        ...columns.map((own) => rounded(own?.isOk(id) ? each(own, id) : undefined)),
      ];
    }
  }
}

function inColumns({ solvers }: GroupSummary, names: string[]): (SolverSummary | undefined)[] {
  return names.map((name) => solvers.find(({ solver }) => solver.name === name));
}
