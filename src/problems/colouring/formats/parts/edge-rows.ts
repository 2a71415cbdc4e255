// The rows of an edge list, whose lines may also be pairs such as `1-2 2-3`, `("A", "B")` or `WA -- NT`.
import type { Line } from './lines.js';
import { type Row, RowSplitter } from './rows.js';
import type { Sheet } from './sheet.js';

const END = `(\\d+|"[^"]*"|'[^']*'|\\p{L}[\\p{L}\\d_]*)`;
const BRACKETED = `[([{]\\s*${END}\\s*,\\s*${END}\\s*(?:,\\s*(-?[\\d.]+)\\s*)?[)\\]}]`;
const DASHED_NUMBERS = '(?<!\\d)(\\d+)(?:[-–]|\\s+[-–]\\s+|\\s*-[\\->]\\s*)(\\d+)';
const PAIR = new RegExp(`${BRACKETED}|${DASHED_NUMBERS}`, 'gu');
/** What may stand around and between pairs. */
const PUNCTUATION = /^[\s,;()[\]{}]*$/;
/** `WA-NT`, `WA -- NT`, `WA -> NT` or `New York - New Jersey`. */
const DASHED_NAMES = [
  /^(\p{L}[^\s–,;-]*) ?(?:-[->]?|[–→]) ?(\p{L}[^\s–,;-]*)[,;]?$/u,
  /^(\p{L}(?:(?! [–-])[^,;\t])*) (?:-[->]?|[–→]) (\p{L}(?:(?! [–-])[^,;\t])*)[,;]?$/u,
];

export function* edgeRowsOf({ opening, body }: Sheet): Generator<Row, void> {
  // Unless most lines have a dash, it is part of a name.
  const isDashed = opening.filter(dashedNamesIn).length > opening.length / 2;
  const splitter = new RowSplitter();
  for (const line of body()) {
    const names = isDashed ? dashedNamesIn(line) : undefined;
    if (names) yield { ...line, fields: names };
    else if (/[-–([{]/.test(line.text) && PUNCTUATION.test(line.text.replace(PAIR, ''))) {
      for (const [, ...groups] of line.text.matchAll(PAIR)) {
        const fields = groups.filter(Boolean).map((field) => field.replace(/^["']|["']$/g, ''));
        yield { line: line.line, text: line.text, blanks: line.blanks, fields };
      }
    } else yield splitter.rowOf(line);
  }
}

function dashedNamesIn({ text }: Line): string[] | undefined {
  const spaced = text.trim().replace(/\s+/g, ' ');
  return DASHED_NAMES.map((form) => form.exec(spaced)?.slice(1)).find(Boolean);
}
