// An adjacency matrix: N rows of N entries, with or without N on a line above, and labels above or beside them.

import { Misfit } from '../../../core/reader.js';
import { type Row, rowsOf } from '../../../sets/delimited.js';
import { type Line, quoted } from '../../../sets/text.js';
import { longestOf, plural } from '../../../text/words.js';
import { graphFormat } from './parts/graph-format.js';
import { firstOf } from './parts/lines.js';
import { sheetOf, warnOfTitles } from './parts/sheet.js';
import { graphOfSquare, notSquare, weightOf } from './parts/square.js';

/** Three zeros or ones at least, after any label. No edge and no list looks so. */
const BITS = /^(?:\S* )?[01] [01](?: [01])+$/;

export const matrix = graphFormat({
  name: 'matrix',
  about: 'an adjacency matrix',

  read(source) {
    const sheet = sheetOf(source);
    const opening = matrixRowsOf(sheet.opening).map(({ fields }) => fields);
    if (!opening.flat().some((field) => weightOf(field) === 0)) {
      throw new Misfit(undefined, 'it has no zeros, as the diagonal of a matrix does');
    }
    const isBinary = opening.length > 1 && opening.slice(1).every((fields) => BITS.test(fields.join(' ')));
    const rows = matrixRowsOf(firstOf(sheet.body(), longestOf(opening) + 4));

    const announced = isSizeRow(rows) ? Number(rows.shift()?.fields[0]) : sheet.sizes.vertices;
    const [title] = matrixRowsOf(sheet.titles.slice(-1));
    const isHeadedByTitle = title !== undefined && heads(title, rows);
    const header = isHeadedByTitle ? title : heads(rows[0], rows.slice(1)) ? rows.shift() : undefined;
    warnOfTitles(isHeadedByTitle ? sheet.titles.slice(0, -1) : sheet.titles, source.warn);

    const above = header?.fields.slice(-rows.length);
    const beside = rows.map(({ fields }) => fields[0]);
    const hasBeside = above ? isSame(above, beside) : isLabels(beside) && rows[0].fields.length === rows.length + 1;
    const square = rows.map((row) => {
      const entries = row.fields.slice(Number(hasBeside));
      // Between labels, a spreadsheet may leave its zeros empty.
      const isPadded = above && hasBeside && entries.length < rows.length && /[,;\t]\s*$/.test(row.text);
      if (entries.length === rows.length || isPadded) return { line: row.line, entries };
      if (row !== rows[0])
        throw new Misfit(row.line, `${quoted(row)} is no row of a matrix of ${plural(rows.length, 'row')}`);
      const isTable = isBinary || rows.every(({ fields }) => fields.length > 3 && fields.length === row.fields.length);
      throw notSquare(isTable ? row.line : undefined, isBinary);
    });
    // One or two rows are edges as well.
    const isTiny = rows.length < 3 && !header && !announced;
    const found = graphOfSquare(square, above ?? (hasBeside ? beside : undefined), source.warn);
    if ((announced ?? rows.length) === rows.length) return { ...found, isDoubtful: found.isDoubtful || isTiny };
    throw new Misfit(rows.at(-1)?.line, `it announces ${plural(Number(announced), 'row')}, but has ${rows.length}`);
  },
});

/** Brackets and the colon or bar after a label are no entries, `0110` is four, and two tabs have one between them. */
function matrixRowsOf(lines: Line[]): Row[] {
  const hasEmptyCells = lines.some(({ text }) => text.includes('\t\t') && !text.includes(','));
  const delimited = (row: string): string => {
    const bare = row.replace(/[[\]{}]|(?<!\))\)+[\s,;]*$/g, '');
    if (/^\s*[01]{3,}\s*$/.test(bare)) return [...bare.trim()].join(' ');
    if (hasEmptyCells) return bare.replaceAll('\t', ';');
    return bare.replace(/^([^:|]*)[:|](?!.*\|)/, bare.includes(',') ? '$1,' : '$1 ');
  };
  return [...rowsOf(lines.map(({ line, text }) => ({ line, text: delimited(text) })))];
}

/** Whether the first row is `N`, `N N` or `N EDGES`, with N rows and perhaps their labels under it. */
function isSizeRow([{ fields }, ...rest]: Row[]): boolean {
  const size = Number(fields[0]);
  const isShort = fields.length === 1 || (fields.length === 2 && size > 2);
  return isShort && [size, size + 1].includes(rest.length) && rest[0]?.fields.length >= size;
}

/** Whether this row has a label for each of these: as they have beside them, or else right above their entries. */
function heads({ line, fields }: Row, rows: Row[]): boolean {
  const labels = fields.slice(-rows.length);
  if (rows.length < 2 || labels.length < rows.length || !isLabels(labels)) return false;
  const beside = rows.map((row) => row.fields[0]);
  if (isSame(labels, beside)) return fields.length <= rows.length + 1 && !BITS.test(fields.join(' '));
  return (
    rows.length > 2 &&
    rows[0].line === line + 1 &&
    [fields, rows[0].fields].every(({ length }) => length === rows.length)
  );
}

/** Different names, or numbers that rise. */
function isLabels(words: string[]): boolean {
  if (words.includes('') || new Set(words).size < words.length) return false;
  const doRise = words.every((word, at) => at === 0 || Number(word) > Number(words[at - 1]));
  return doRise || words.some((word) => weightOf(word) === undefined);
}

function isSame(one: string[], other: string[]): boolean {
  return one.every((word, at) => word.toLowerCase() === other[at]?.toLowerCase());
}
