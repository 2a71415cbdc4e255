// CSV, TSV and the like. In a page, the `browser` field of package.json swaps in the build that needs no Buffer.
import { CsvError, parse } from 'csv-parse/sync';
import type { Line } from './text.js';

export interface Row extends Line {
  /** Trimmed and unquoted. There are none if a quoted field does not end as it should. */
  fields: string[];
}

/** A call of the parser costs as much as dozens of lines do, so it gets about this many at a time. */
export const BATCH = 1000;
export const BAD_QUOTE = 'a quoted field does not end as it should';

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
