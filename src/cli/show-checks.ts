// What `check` prints: each solver's first failure, or a sheet with partial credit.
import type { Check } from '../bench/check.js';
import { csvLines } from '../report/csv.js';
import { markdownTable } from '../report/markdown.js';
import { type TextTable, tableOf } from '../report/tables.js';
import { shorten, withFullStop } from '../text/words.js';
import type { OutputFormat } from './format-flags.js';
import { asInvoked, reproduction } from './reproduction.js';
import { terminal } from './terminal.js';

const LONGEST_SHOWN = 90;
const LONGEST_IN_A_SHEET = 2000;
const GAVE_UP = 'It timed out too often, so the remaining cases were not tried.';

const SHEET_COLUMNS = ['solver', 'problem', 'cases', 'passed', 'status', 'message'] as const;
type SheetRow = Record<(typeof SHEET_COLUMNS)[number], string | number | null>;

export function showChecks(checks: Check[]): void {
  const table = tableOf(checks, [
    ['solver', 'left', ({ solver }) => solver.name],
    ['problem', 'left', ({ problem }) => problem],
    ['result', 'left', ({ failure }) => (failure ? 'failed' : 'passed')],
    ['right answers', 'right', ({ passed }) => String(passed)],
    ['goals', 'left', ({ goals, failure }) => (failure ? undefined : [...goals].join(', '))],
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
  if (format === 'csv') process.stdout.write(csvLines([[...SHEET_COLUMNS], ...rows.map(Object.values)]));
  if (format === 'json') console.log(JSON.stringify(rows, null, 2));
  if (format === 'markdown') console.log(markdownTable(tableOfRows(SHEET_COLUMNS)));
  if (format === 'table') {
    showWithNotes(
      tableOfRows(SHEET_COLUMNS.slice(0, -1)),
      checks.flatMap((check) => notesOn(check, sheetName(check))),
    );
  }
}

/** Whoever grades a folder knows its files, and not what their authors called the solvers. */
function sheetName({ solver: { name, typed = name, inFolder } }: Check): string {
  return inFolder ? typed : name;
}

function sheetRow(check: Check): SheetRow {
  const { problem, cases, passed, failure } = check;
  return {
    solver: sheetName(check),
    problem,
    cases,
    passed,
    status: failure?.status ?? 'ok',
    message: sheetMessage(check),
  };
}

function sheetMessage({ failure, untried, gaveUp }: Check): string | null {
  if (!failure) return [...untried].map((entry) => `Not tried ${untriedPhrase(entry)}.`).join(' ') || null;
  const { message, solve } = failure;
  if (!solve) return message;
  const { name, input } = solve.instance;
  const where = `${solve.problem.noun} ${name}, goal ${solve.terms.goal}, input ${shorten(input, LONGEST_IN_A_SHEET)}`;
  return `On ${where}: ${message}${gaveUp ? `. ${GAVE_UP}` : ''}`;
}

function showWithNotes(table: TextTable, notes: string[]): void {
  console.log(terminal.table(table));
  for (const note of notes) console.log(`\n${asInvoked(terminal.notes([note]))}`);
}

function failurePhrase({ status, solve }: NonNullable<Check['failure']>): string {
  return solve ? `${status} on "${solve.instance.name}", goal ${solve.terms.goal}` : status;
}

function untriedPhrase([reason, goals]: [string, string[]]): string {
  return `under ${goals.join(' and ')}: ${reason}`;
}

function notesOn({ untried, failure, gaveUp }: Check, name: string): string[] {
  if (!failure) return [...untried].map((entry) => `${name} was not tried ${untriedPhrase(entry)}.`);
  const { message, solve } = failure;
  if (!solve) return [`${name}: ${message}`];
  const input = shorten(solve.instance.input, LONGEST_SHOWN);
  return [`${name} fails on ${input}: ${withFullStop(message)} ${gaveUp ? `${GAVE_UP} ` : ''}${reproduction(solve)}`];
}
