// From lines to rows of fields.
import { Misfit } from '../../../../core/reader.js';
import { fieldsOf } from '../../../../sets/delimited.js';
import type { Line } from './lines.js';

export interface Row extends Line {
  fields: string[];
  /** Absent where spaces or dashes stand between the fields. */
  delimiter?: string;
}

/** A comma comes last, since it may be a weight's decimal sign. */
const DELIMITERS = ['\t', ';', '|', ','];

/** Also `3.0` and `3e+00`, as numerical programs write them. */
export function isNumber(field = ''): boolean {
  return /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(field);
}

/** Splits the lines of one file, since the delimiter of one line goes before any other that a name in the next holds. */
export class RowSplitter {
  private delimiter = '';

  /** Empty fields at the end are padding, and left out. */
  rowOf({ line, text, blanks }: Line): Row {
    const fields = this.split(text);
    if (!fields) throw new Misfit(line, 'a quoted field does not end as it should');
    while (fields.at(-1) === '') fields.pop();
    return { line, text, blanks, fields, delimiter: this.delimiter || undefined };
  }

  private split(text: string): string[] | undefined {
    // Spaces, tabs or both only line numbers up.
    if (/^[\d\s.e+-]*$/.test(text)) return text.trim().split(/\s+/);
    const unquoted = text.replace(/"[^"]*"/g, '').trimEnd();
    this.delimiter = [this.delimiter, ...DELIMITERS].find((one) => one !== '' && unquoted.includes(one)) ?? '';
    if (this.delimiter === '') return fieldsOf(text.trim(), ' ')?.filter(Boolean);
    return fieldsOf(this.delimiter === '|' ? text.replace(/^\s*\|/, '') : text, this.delimiter);
  }
}

export function* rowsOf(lines: Iterable<Line>): Generator<Row, void> {
  const splitter = new RowSplitter();
  for (const line of lines) yield splitter.rowOf(line);
}
