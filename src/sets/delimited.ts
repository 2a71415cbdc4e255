// CSV, TSV and the like. In a page, the `browser` field of package.json swaps in the build that needs no Buffer.
import { CsvError, parse } from 'csv-parse/sync';
import { Misfit } from '../core/reader.js';
import type { Line } from './text.js';

export interface Row extends Line {
  /** Trimmed and unquoted. There are none if a quoted field does not end as it should. */
  fields: string[];
}

/** A call of the parser costs as much as dozens of lines do, so it gets about this many at a time. */
export const BATCH = 1000;
export const BAD_QUOTE = 'a quoted field does not end as it should';
/** A comma comes last, since it may be a weight's decimal sign. */
const DELIMITERS = ['\t', ';', '|', ','];
/** Where spaces part the fields, an odd comma does too. */
const SPACES = [' ', '\t', ',', ';'];
/** Between numbers, spaces and tabs only line them up. */
const NUMBERS = /^[\d\s.e+-]*$/;

/**
 * Takes the lines off the list: a row for each, or for several where a quoted field goes on in the next. With `hasMore`,
 * the last few are left while their quote is open.
 */
export function* rowsIn(lines: Line[], delimiter: string | string[], hasMore = false): Generator<Row, void> {
  while (lines.length > 0) {
    let at = 0;
    for (const fields of recordsIn(lines.map(({ text }) => `${text}\n`).join(''), delimiter)) {
      if (fields.length === 0 && hasMore && lines.length - at < BATCH / 10) return void lines.splice(0, at);
      const { line, text } = lines[at++];
      for (const field of fields) if (field.includes('\n')) at += field.split('\n').length - 1;
      yield { line, text, fields: fields.map((field) => field.trim()) };
    }
    lines.splice(0, at);
  }
}

export function fieldsOf(text: string, delimiter: string): string[] {
  return recordsIn(`${text}\n`, delimiter)[0].map((field) => field.trim());
}

/** They stop at the first that cannot be parsed, which has no fields. */
function recordsIn(content: string, delimiter: string | string[]): string[][] {
  const options = { delimiter, record_delimiter: '\n', trim: true, relax_quotes: true, relax_column_count: true };
  try {
    return parse(content, options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return [...(error.records ? parse(content, { ...options, to: Number(error.records) }) : []), []];
  }
}

/** Also `3.0` and `3e+00`, as numerical programs write them. */
export function isNumber(field = ''): boolean {
  return /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(field);
}

/** By the delimiter that the lines have. Empty fields at the end are padding, and left out. */
export function* rowsOf(lines: Iterable<Line>): Generator<Row, void> {
  const waiting: Line[] = [];
  let delimiter: string | undefined;
  function* taken(hasMore: boolean): Generator<Row, void> {
    if (delimiter === undefined || delimiter === '\t') delimiter = delimiterOf(waiting);
    for (const row of rowsIn(waiting, delimiter || SPACES, hasMore)) {
      if (row.fields.length === 0) throw new Misfit(row.line, BAD_QUOTE);
      if (!delimiter) row.fields = row.fields.filter(Boolean);
      else if (NUMBERS.test(row.text)) row.fields = row.text.trim().split(/\s+/);
      // Markdown has a bar before the first field too.
      else if (delimiter === '|' && row.fields[0] === '') row.fields.shift();
      while (row.fields.at(-1) === '') row.fields.pop();
      yield row;
    }
  }
  for (const line of lines) if (waiting.push(line) >= BATCH) yield* taken(true);
  yield* taken(false);
}

/** The one that most lines have outside quotes. It is empty where spaces do that job, perhaps beside tabs. */
function delimiterOf(lines: Line[]): string {
  const bare = lines.map(({ text }) => text.replace(/"[^"]*"/g, '_').trimEnd());
  const uses = DELIMITERS.map((one) => bare.filter((text) => text.includes(one)).length);
  const delimiter = DELIMITERS[uses.indexOf(Math.max(...uses))];
  const spaced = bare.filter((text) => /\S +\S/.test(text));
  const others = spaced.filter((text) => !text.includes(delimiter)).length;
  const isMixed = delimiter === '\t' && others > 0 && others === spaced.length;
  return isMixed || Math.max(...uses) < Math.max(1, others) ? '' : delimiter;
}
