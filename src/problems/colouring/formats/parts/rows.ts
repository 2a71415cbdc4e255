// From lines to rows of fields, by the one delimiter that a file has.
import { Misfit } from '../../../../core/reader.js';
import { BAD_QUOTE, BATCH, type Row, rowsIn } from '../../../../sets/delimited.js';
import type { Line } from '../../../../sets/text.js';

/** A comma comes last, since it may be a weight's decimal sign. */
const DELIMITERS = ['\t', ';', '|', ','];
const SPACES = [' ', '\t'];
/** Between numbers, spaces and tabs only line them up. */
const NUMBERS = /^[\d\s.e+-]*$/;

/** Also `3.0` and `3e+00`, as numerical programs write them. */
export function isNumber(field = ''): boolean {
  return /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(field);
}

/** Empty fields at the end are padding, and left out. */
export function* rowsOf(lines: Iterable<Line>): Generator<Row, void> {
  let delimiter: string | undefined;
  for (const batch of batchesOf(lines)) {
    delimiter ??= delimiterOf(batch);
    for (const row of rowsIn(batch, delimiter || SPACES)) {
      if (row.fields.length === 0) throw new Misfit(row.line, BAD_QUOTE);
      if (!delimiter) row.fields = row.fields.filter(Boolean);
      else if (NUMBERS.test(row.text)) row.fields = row.text.trim().split(/\s+/);
      // Markdown has a bar before the first field too.
      else if (delimiter === '|' && row.fields[0] === '') row.fields.shift();
      while (row.fields.at(-1) === '') row.fields.pop();
      yield row;
    }
  }
}

function* batchesOf(lines: Iterable<Line>): Generator<Line[], void> {
  let batch: Line[] = [];
  for (const line of lines) {
    if (batch.push(line) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** The one that most lines have outside quotes. It is empty for spaces, and for tabs that are used as spaces are. */
function delimiterOf(lines: Line[]): string {
  const bare = lines.map(({ text }) => text.replace(/"[^"]*"/g, '_').trimEnd());
  const uses = DELIMITERS.map((one) => bare.filter((text) => text.includes(one)).length);
  const most = Math.max(...uses);
  const delimiter = most > 0 ? DELIMITERS[uses.indexOf(most)] : '';
  if (delimiter !== '\t') return delimiter;
  const hasLongNames = bare.some((text) => text.includes('\t') && /\S \S/.test(text));
  return hasLongNames || bare.every((text) => text.includes('\t') || !/\S +\S/.test(text)) ? delimiter : '';
}
