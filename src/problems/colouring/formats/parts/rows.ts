// From lines to rows of fields, by the one delimiter that a file has.
import { Misfit } from '../../../../core/reader.js';
import { BAD_QUOTE, BATCH, type Row, rowsIn } from '../../../../sets/delimited.js';
import type { Line } from '../../../../sets/text.js';

/** A comma comes last, since it may be a weight's decimal sign. */
const DELIMITERS = ['\t', ';', '|', ','];
/** Where spaces part the fields, an odd comma does too. */
const SPACES = [' ', '\t', ',', ';'];
/** Between numbers, spaces and tabs only line them up. */
const NUMBERS = /^[\d\s.e+-]*$/;

/** Also `3.0` and `3e+00`, as numerical programs write them. */
export function isNumber(field = ''): boolean {
  return /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(field);
}

/** Empty fields at the end are padding, and left out. */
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
