// Plain text: every line holds puzzles as words, or is a row of a grid, or is a title or a note.
import { type Format, Misfit, type Reading, type Text } from '../../../core/reader.js';
import { opensWithKey } from '../../../sets/json.js';
import { eachLine } from '../../../sets/text.js';
import { plural } from '../../../text/words.js';
import { Collector } from './parts/findings.js';
import { LineReader } from './parts/lines.js';
import type { Hints } from './parts/symbols.js';

/** Rows of other files: two or three short numbers, as an edge or an item has; two pairs; or an edge with its time. */
const OTHER_DATA = [
  /^ *"?\d{1,5}(?:"?(?: *[,;\t] *| +)"?\d{1,5}(?:\.0)?){1,2}"? *$/,
  /^\W*(?:\(\d+, ?\d+\)\W*){2}[^(]*$/,
  /^(?:\d{1,6}[ ,\t]){3}\d{7,13}$/,
];
/** A row of a grid may have a number for each box. */
const BOXES = /^(?:[0-4]{2} [0-4]{2}|[0-6]{3} [0-6]{3}|[0-8]{4} [0-8]{4}|\d{3} \d{3} \d{3})$/;
const CELL = /^\W*(\d)\W+(\d)\W+\d\W*$/;
const CELL_HEADER = /^\W*r(?:ow)?\W+c(?:ol|olumn)?\W+(?:v|val|value|digit|num|number)\W*$/i;

export const plainText: Format = {
  name: 'text',
  about: 'puzzles as lines or grids',

  async read(text, reading, options) {
    const opening = text.opening.split(/[\r\n]+/, 100);
    const lines = opening.filter((line) => /\d/.test(line));
    // A puzzle has 17 givens at least, and a weighted edge would not have two ends alike.
    const cells = lines.slice(1).map((line) => CELL.exec(line));
    const isListOfCells = cells.length >= 16 && cells.every(Boolean) && cells.some((cell) => cell?.[1] === cell?.[2]);
    if (isListOfCells || opening.some((line) => CELL_HEADER.test(line))) {
      throw new Misfit(undefined, 'a puzzle as row, column and value is not read. Write it as a grid', true);
    }
    const others = lines.filter(
      (line) => OTHER_DATA.some((form) => form.test(line)) && !BOXES.test(line.replace(/\D+/g, ' ').trim()),
    );
    const isMatrix = lines.filter((line) => line.includes('1')).length > 1 && !/[2-9.]/.test(lines.join());
    // What opens as JSON does, and is not JSON, may be cut short.
    const isOtherData = isMatrix || others.length >= Math.max(1, lines.length / 4) || opensWithKey(text);
    return (await readLines(text, reading, options)) && !isOtherData;
  },
};

export async function readLines(
  text: Text,
  reading: Reading,
  hints: Hints,
  bare = (line: string): string => line,
): Promise<boolean> {
  const collector = new Collector(text.label, reading, hints);
  const reader = new LineReader(hints, (finding) => collector.take(finding));
  await eachLine(text, reading, (line, number) => reader.read(bare(line), number));
  if (!reading.done) reader.flush();
  const { announced, linePuzzles } = reader;
  if (!reading.done && announced && linePuzzles > 0 && announced !== linePuzzles) {
    reading.warn(`${text.label}: its first line says ${announced}, but it holds ${plural(linePuzzles, 'puzzle')}.`);
  }
  return collector.end();
}
