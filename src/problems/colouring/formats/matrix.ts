// An adjacency matrix: N rows of N entries, with or without N on a line above, and labels above or beside them.
import { Misfit } from '../../../core/reader.js';
import { plural } from '../../../text/words.js';
import { graphFormat } from './parts/graph-format.js';
import { firstOf, type Line, quoted } from './parts/lines.js';
import { type Row, RowSplitter } from './parts/rows.js';
import { sheetOf, warnOfTitles } from './parts/sheet.js';
import { graphOfSquare, type MatrixRow, weightOf } from './parts/square.js';

export const matrix = graphFormat({
  name: 'matrix',
  about: 'an adjacency matrix',

  async read(source) {
    const sheet = await sheetOf(source);
    const opening = [...matrixRowsOf(sheet.opening)];
    if (!opening.some(({ fields }) => fields.some((field) => weightOf(field) === 0))) {
      throw new Misfit(undefined, 'it has no zeros, as the diagonal of a matrix does');
    }
    const most = Math.max(...opening.map(({ fields }) => fields.length)) + 3;
    const rows = firstOf(matrixRowsOf(sheet.body()), most + 1);
    if (rows.length > most) throw new Misfit(undefined, 'it has more rows than columns');

    const announced = isSizeRow(rows) ? Number(rows.shift()?.fields[0]) : sheet.sizes.vertices;
    const [title] = matrixRowsOf(sheet.titles.slice(-1));
    const isHeadedByTitle = title !== undefined && heads(title, rows);
    const header = isHeadedByTitle ? title : heads(rows[0], rows.slice(1)) ? rows.shift() : undefined;
    if ((announced ?? rows.length) !== rows.length) {
      throw new Misfit(rows.at(-1)?.line, `it announces ${plural(Number(announced), 'row')}, but has ${rows.length}`);
    }
    warnOfTitles(isHeadedByTitle ? sheet.titles.slice(0, -1) : sheet.titles, source.warn);

    const above = header?.fields.slice(-rows.length);
    const beside = rows.map(({ fields }) => fields[0]);
    const hasBeside = above ? isSame(above, beside) : isLabels(beside) && rows[0].fields.length === rows.length + 1;
    const square = rows.map((row): MatrixRow => {
      const entries = row.fields.slice(Number(hasBeside));
      // Between labels, a spreadsheet may leave its zeros empty.
      const isPadded = above && hasBeside && entries.length < rows.length && /[,;\t]\s*$/.test(row.text);
      if (entries.length === rows.length || isPadded) return { line: row.line, entries };
      const cause = `${quoted(row)} is no row of a matrix of ${plural(rows.length, 'row')}`;
      throw new Misfit(row === rows[0] ? undefined : row.line, cause);
    });
    return graphOfSquare(square, above ?? (hasBeside ? beside : undefined), source.warn);
  },
});

function* matrixRowsOf(lines: Iterable<Line>): Generator<Row, void> {
  const splitter = new RowSplitter();
  for (const line of lines) yield splitter.rowOf({ ...line, text: delimited(line.text) });
}

/** Brackets and the colon or bar after a label are no entries, `0110` is four, and two tabs have one between them. */
function delimited(row: string): string {
  const bare = row.replace(/[[\]{}]|\)+\W*$/g, '');
  if (/^\s*[01]{3,}\s*$/.test(bare)) return [...bare.trim()].join(' ');
  if (bare.includes('\t\t')) return bare.replaceAll('\t', ';');
  return bare.replace(/^([^:|]*)[:|](?!.*\|)/, bare.includes(',') ? '$1,' : '$1 ');
}

/** Whether the first row is `N`, `N N` or `N EDGES`, with N rows and perhaps their labels under it. */
function isSizeRow([{ fields }, ...rest]: Row[]): boolean {
  const size = Number(fields[0]);
  const isShort = fields.length === 1 || (fields.length === 2 && size > 2);
  return isShort && [size, size + 1].includes(rest.length) && rest[0]?.fields.length >= size;
}

/** Whether this row has a label for each of these: as they have beside them, or else right above their entries. */
function heads({ fields }: Row, rows: Row[]): boolean {
  const labels = fields.slice(-rows.length);
  if (rows.length < 2 || labels.length < rows.length || !isLabels(labels)) return false;
  const beside = rows.map((row) => row.fields[0]);
  if (isSame(labels, beside)) return fields.length <= rows.length + 1;
  return (
    rows.length > 2 && rows[0].blanks === 0 && [fields, rows[0].fields].every(({ length }) => length === rows.length)
  );
}

/** Different names, or numbers that rise. */
function isLabels(words: string[]): boolean {
  if (words.includes('') || new Set(words).size < words.length) return false;
  const doRise = words.every((word, at) => at === 0 || Number(word) > Number(words[at - 1]));
  return doRise || words.some((word) => weightOf(word) === undefined);
}

function isSame(one: string[], other: string[]): boolean {
  return one.every((word, at) => word.toLowerCase() === other[at].toLowerCase());
}
