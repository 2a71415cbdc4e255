// Plain text: every line holds puzzles as words, or is a row of a grid, or is a title or a note.
import { type Format, Misfit } from '../../../core/reader.js';
import { opensWithKey } from '../../../sets/json.js';
import { eachLine } from '../../../sets/text.js';
import { Collector } from './parts/findings.js';
import { LineReader } from './parts/lines.js';

/** Two or three short numbers, as an edge or an item has. */
const FEW_NUMBERS = /^ *"?\d{1,5}(?:"?(?: *[,;\t] *| +)"?\d{1,5}){1,2}"? *$/;
/** A row of a grid may be that too, with a number for each box. */
const BOXES = /^(?:[0-4]{2} [0-4]{2}|[0-6]{3} [0-6]{3}|[0-8]{4} [0-8]{4}|\d{3} \d{3} \d{3})$/;
/** Two bracketed pairs, as an edge between the points of a grid has. */
const TWO_PAIRS = /^\W*\(\d+, ?\d+\)\W*\(\d+, ?\d+\)[^(]*$/;
const CELL_HEADER = /^\W*r(?:ow)?\W+c(?:ol|olumn)?\W+(?:v|val|value|digit|num|number)\W*$/im;

export const plainText: Format = {
  name: 'text',
  about: 'puzzles as lines or grids',

  async read(text, reading, options) {
    const opening = text.opening.split(/[\r\n]+/, 100).filter((line) => /\d/.test(line));
    if (CELL_HEADER.test(text.opening) || isListOfCells(opening.slice(1))) {
      const cause =
        'a puzzle as row, column and value is not read, since it does not say how large it is or where they count from';
      throw new Misfit(undefined, `${cause}. Write it as a grid`, true);
    }
    const collector = new Collector(text.label, reading, options);
    const reader = new LineReader(text.opening, options, (finding) => collector.take(finding));
    await eachLine(text, reading, (line, number) => reader.read(line, number));
    const note = reading.done ? undefined : reader.end();
    if (note) reading.warn(`${text.label}: ${note}`);
    // What opens as JSON does, and is not JSON, may be cut short.
    return collector.end() && !isOtherData(opening) && !opensWithKey(text);
  },
};

/** Whether lines are more like edges, items or a matrix of zeros and ones. */
function isOtherData(lines: string[]): boolean {
  const isFew = (line: string): boolean => FEW_NUMBERS.test(line) && !BOXES.test(line.replace(/\D+/g, ' ').trim());
  const isMatrix =
    lines.join('').split('1').length > 4 && lines.every((line) => /^[^2-9.]*$/.test(line)) && lines.length > 1;
  return (
    isMatrix || lines.filter((line) => isFew(line) || TWO_PAIRS.test(line)).length >= Math.max(1, lines.length / 4)
  );
}

/** Three digits a line, for as many givens as a puzzle needs. A weighted edge would not have two ends alike. */
function isListOfCells(lines: string[]): boolean {
  const triples = lines.map((line) => /^\W*(\d)\W+(\d)\W+\d\W*$/.exec(line));
  return lines.length >= 16 && triples.every(Boolean) && triples.some((triple) => triple?.[1] === triple?.[2]);
}
