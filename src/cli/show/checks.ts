// What `check` prints: each solver's smallest failure, or a sheet with partial credit.
import type { Check } from '../../bench/check/scorecard.js';
import type { FailedSolve } from '../../bench/set-context.js';
import { csvText } from '../../report/csv.js';
import { LAYOUTS } from '../../report/document.js';
import { type TextTable, tableOf } from '../../report/tables.js';
import { list, plural, sentences, shorten, withFullStop } from '../../text/words.js';
import { asInvoked, reproduction } from '../advice/reproduction.js';
import type { OutputFormat } from '../flags.js';
import { print, write } from '../stdout.js';
import { missInFull, missInLine } from './miss.js';
import { terminal } from './summary.js';

const LONGEST_SHOWN = 90;
const LONGEST_IN_A_SHEET = 2000;
const GAVE_UP = 'It timed out too often, so the remaining cases were not tried.';

const SHEET_COLUMNS = ['solver', 'problem', 'cases', 'passed', 'status', 'message'] as const;
type SheetRow = Record<(typeof SHEET_COLUMNS)[number], string | number | null>;

export function showChecks(checks: Check[]): void {
  const table = tableOf(checks, [
    ['solver', 'left', ({ solver }) => solver.name],
    ['problem', 'left', ({ solver, problem }) => (isUnloaded(solver) ? '' : problem.name)],
    ['result', 'left', ({ result }) => result],
    ['right answers', 'right', ({ passed }) => String(passed)],
    ['goals', 'left', ({ goals, failure }) => (failure ? undefined : goals.join(', ') || undefined)],
    ['first failure', 'left', ({ failure }) => failure && failurePhrase(failure)],
  ]);
  showWithNotes(
    table,
    checks.flatMap((check) => notesOn(check, check.solver.name)),
  );
}

export function showSheet(checks: Check[], format: OutputFormat): void {
  const rows = checks.map(sheetRow);
  const tableOfRows = (columns: readonly (keyof SheetRow)[]): TextTable => ({
    columns: columns.map((label) => ({ label, align: label === 'cases' || label === 'passed' ? 'right' : 'left' })),
    rows: rows.map((row) => columns.map((column) => String(row[column] ?? ''))),
  });
  if (format === 'csv') write(csvText([[...SHEET_COLUMNS], ...rows.map(Object.values)]));
  if (format === 'json') print(JSON.stringify(rows, null, 2));
  if (format === 'markdown' || format === 'latex') print(LAYOUTS[format].table(tableOfRows(SHEET_COLUMNS)));
  if (format === 'table') {
    const leftOut = [...new Set(checks.flatMap(leftOutSentence))].map((sentence) => terminal.notes([sentence]));
    const notes = checks.flatMap((check) => notesOn(check, sheetName(check)));
    showWithNotes(tableOfRows(SHEET_COLUMNS.slice(0, -1)), [...leftOut, ...notes]);
  }
}

function isUnloaded({ origin }: Check['solver']): boolean {
  return origin.kind === 'module' && origin.loadError !== undefined;
}

/** Whoever grades a folder knows its files, and not what their authors called the solvers. */
function sheetName({ solver: { name, typed = name, inFolder } }: Check): string {
  return inFolder ? typed : name;
}

function sheetRow(check: Check): SheetRow {
  const { problem, cases, passed, result, failure } = check;
  const said = [...(failure ? [failureSentence(check, failure)] : remarksOn(check, 'It')), ...leftOutSentence(check)];
  return {
    solver: sheetName(check),
    problem: problem.name,
    cases,
    passed,
    status: failure?.status ?? (result === 'passed' ? 'ok' : result),
    message: said.join(' ') || null,
  };
}

function failureSentence({ gaveUp }: Check, { message, solve, miss }: NonNullable<Check['failure']>): string {
  if (!solve) return withFullStop(message);
  const { name, input } = solve.instance;
  const where = `${solve.problem.noun} ${name}, goal ${solve.terms.goal}, input ${shorten(input, LONGEST_IN_A_SHEET)}`;
  const missed = miss && shorten(missInLine(miss, solve), LONGEST_IN_A_SHEET);
  return [`On ${where}: ${withFullStop(message)}`, missed, gaveUp && GAVE_UP].filter(Boolean).join(' ');
}

function leftOutSentence({ leftOut, problem }: Check): string[] {
  if (leftOut.length === 0) return [];
  const names = shorten([...new Set(leftOut.map(({ name }) => name))].join(', '), LONGEST_SHOWN);
  return [
    `Left out for everyone, since nothing settles the answer: ${plural(leftOut.length, problem.noun)} (${names}).`,
  ];
}

/** On a solver that has not failed. */
function remarksOn({ result, untried, declined, unconfirmed, problem }: Check, name: string): string[] {
  const remarks = [...untried].map(([why, goals]) =>
    withFullStop(`${name} was not tried under ${list(goals)}: ${why}`),
  );
  if (declined > 0) remarks.push(`${name} declined ${plural(declined, 'case')}, on which it is untested.`);
  if (result !== 'unconfirmed') return remarks;
  const known = problem.defaultGoal === 'best' ? 'their best' : 'a count';
  const remedy = problem.file
    ? `give the set's instances ${known}, or add constraints or a second solver that agrees to the problem's file`
    : 'give the file a count for each, or check a second solver beside it';
  const gave =
    unconfirmed > 0 ? `${plural(unconfirmed, 'answer')} that nothing confirms` : 'no answer that can be marked';
  return [`${name} gave ${gave}. For a second opinion, ${remedy}.`, ...remarks];
}

function showWithNotes(table: TextTable, notes: string[]): void {
  print([terminal.table(table), ...notes.map(asInvoked)].join('\n\n'));
}

function failurePhrase({ status, solve }: NonNullable<Check['failure']>): string {
  return solve ? `${status} on "${solve.instance.name}", goal ${solve.terms.goal}` : status;
}

/** Each is laid out for the terminal. */
function notesOn(check: Check, name: string): string[] {
  const { failure, gaveUp } = check;
  if (!failure) return remarksOn(check, name).map((remark) => terminal.notes([remark]));
  const { message, solve, miss, left } = failure;
  if (!solve) return [terminal.notes([`${name}: ${message}`])];
  const input = shorten(solve.instance.input, LONGEST_SHOWN);
  const what = `${name} fails on ${input}: ${withFullStop(message)}${gaveUp ? ` ${GAVE_UP}` : ''}`;
  const { lead, drawing, search } = miss ? missInFull(miss, solve) : {};
  const parts = [what, { drawing: left && drawingOf(left, solve) }, lead, { drawing }, search, reproduction(solve)];
  return [laidOut(parts)];
}

/** `line` is the one-line form of a solution, which may be unfinished. */
function drawingOf(line: string, { problem, instance }: FailedSolve): string | undefined {
  const parsed = problem.parse(instance.input);
  const values = problem.solutions.parse(line, parsed);
  return values && problem.draw(parsed, values, instance.labels);
}

/** Sentences run on as a paragraph, until a drawing stands between them. */
function laidOut(parts: (string | undefined | { drawing?: string })[]): string {
  const blocks: string[] = [];
  let paragraph: (string | undefined)[] = [];
  for (const part of parts) {
    if (typeof part !== 'object') paragraph.push(part);
    else if (part.drawing) {
      blocks.push(terminal.notes([sentences(...paragraph)]), part.drawing);
      paragraph = [];
    }
  }
  return [...blocks, terminal.notes([sentences(...paragraph)])].join('\n');
}
