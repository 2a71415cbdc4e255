import { stringify } from 'csv-stringify/sync';
import type { Figures, GroupSummary, SolverSummary } from '../analysis/group.js';
import type { RunSummary, SetSummary } from '../analysis/summary.js';
import type { Rows } from '../record/rows.js';
import { printable } from '../text/words.js';
import { resultColumns, resultRows, resultTexts, rounded, SUMMARY_COLUMNS, summaryRows } from './columns.js';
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

const BYTE_ORDER_MARK = '\ufeff';

/** Where Excel separates by semicolons, it starts a cell after each one, even inside quotes. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

/** A formula may hide behind leading blanks. */
function fieldOf(text: string): string {
  return printable(text).trimStart().replace(FORMULA_AFTER_SEMICOLON, ";'");
}

export function csvLines(rows: unknown[][]): string {
  // Left alone, csv-stringify writes false as an empty field.
  return stringify(rows, {
    escape_formulas: true,
    // `printable` leaves no line break in a field, and looking for one takes a sixth of the time.
    quote_record_delimiter: false,
    cast: { boolean: String, string: fieldOf },
  });
}

/** Excel reads a file as UTF-8 only if it starts with a mark. Some other programs mind one, so ASCII gets none. */
function markFor(fields: Iterable<unknown>): string {
  const isForeign = (text: string): boolean => /[^\0-~]/.test(text);
  for (const field of fields)
    if (typeof field === 'string' && isForeign(field) && isForeign(fieldOf(field))) return BYTE_ORDER_MARK;
  return '';
}

/** A whole file. */
export function csvText(rows: unknown[][]): string {
  return markFor(rows.flat()) + csvLines(rows);
}

/** A file in pieces, since it may have millions of rows. `texts` are all the users' texts in them, found more quickly. */
function* inPieces<T>(
  head: string[],
  rows: Iterable<T>,
  fieldsOf: (row: T) => unknown[],
  texts: Iterable<unknown>,
): Generator<string> {
  let mark = markFor(head) || markFor(texts);
  let piece: unknown[][] = [head];
  for (const row of rows) {
    if (piece.push(fieldsOf(row)) < ROWS_PER_PIECE) continue;
    yield mark + csvLines(piece);
    [mark, piece] = ['', []];
  }
  yield mark + csvLines(piece);
}

export function resultsCsv(summary: RunSummary): Generator<string> {
  return inPieces(resultColumns(summary), resultRows(summary), Object.values, resultTexts(summary));
}

export function summaryCsv(summary: RunSummary): string {
  return csvText([SUMMARY_COLUMNS, ...summaryRows(summary).map(Object.values)]);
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
    return MEASURES.flatMap((measure, at) => {
      const [ofGroups, ofInstances] = chartCsvNames(problem).slice(2 * at);
      const byGroup = csvText([['group', ...names], ...groupRows(own, names, measure)]);
      const byInstance = inPieces(
        ['instance', ...names],
        instanceRows(own, names, measure),
        (row) => row,
        labelsOf(own),
      );
      return [
        { name: ofGroups, head: csvLines([['group', ...names]]), text: [byGroup] },
        { name: ofInstances, head: csvLines([['instance', ...names]]), text: byInstance },
      ];
    });
  });
}

function labelOf({ plan, planned }: SetSummary, id: number): string {
  return `${plan.name}/${instanceTitle(plan, planned.get(id))}`;
}

function* labelsOf(sets: SetSummary[]): Generator<string> {
  for (const set of sets) for (const id of set.whole.solvers.at(0)?.rows.ids ?? []) yield labelOf(set, id);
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
  for (const set of sets) {
    const columns = inColumns(set.whole, names).map((own) => own?.rows);
    for (const id of set.whole.solvers.at(0)?.rows.ids ?? []) {
      yield [labelOf(set, id), ...columns.map((rows) => rounded(rows?.isOk(id) ? each(rows, id) : undefined))];
    }
  }
}

function inColumns({ solvers }: GroupSummary, names: string[]): (SolverSummary | undefined)[] {
  return names.map((name) => solvers.find(({ solver }) => solver.name === name));
}
