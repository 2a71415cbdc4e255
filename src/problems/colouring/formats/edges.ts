// An edge list: every row is two vertices and perhaps a weight, or else a header says which two columns are the ends.

import type { Warn } from '../../../core/errors.js';
import { Misfit } from '../../../core/reader.js';
import { isNumber, type Row, rowsOf } from '../../../sets/delimited.js';
import { quoted } from '../../../sets/text.js';
import { shorten } from '../../../text/words.js';
import { type FoundGraph, graphFormat } from './parts/graph-format.js';
import { endsUnder, headerOf, isUsualHeader } from './parts/header.js';
import { firstOf } from './parts/lines.js';
import { Listing } from './parts/listing.js';
import { edgeRowsOf } from './parts/pairs.js';
import { refuseEndMarks, type Sheet, sheetOf, warnOfTitles } from './parts/sheet.js';
import { announcedBy, sizeRowsIn } from './parts/size-line.js';

const OPENING_ROWS = 32;

export const edges = graphFormat({
  name: 'edges',
  about: 'a list of edges',

  read(source) {
    const { text, warn } = source;
    const sheet = sheetOf(source);
    const titles = sheet.titles.flatMap((title) => [...rowsOf([{ ...title, text: title.text.replaceAll('"', '') }])]);
    const opening = firstOf(edgeRowsOf(sheet), OPENING_ROWS);
    if (opening.length === 0) throw new Misfit(undefined, 'it has no edge');
    const header = headerOf(titles, opening, edgeRowsOf(sheet));
    const isMatrixMarket = /^"?%+MatrixMarket/i.test(text.opening) || text.extension === '.mtx';

    const above = [...titles, ...opening.filter(({ line }) => line < (header?.line ?? 0))].filter(
      (row) => row !== header,
    );
    warnOfTitles(above, warn);
    return header ? underHeader(header, sheet, opening, warn) : withoutHeader(sheet, opening, isMatrixMarket, warn);
  },
});

function underHeader(header: Row, sheet: Sheet, opening: Row[], warn: Warn): FoundGraph {
  const isData = ({ line, text }: Row): boolean => line > header.line && text !== header.text;
  const below = opening.filter(isData);
  if (below.length === 0) throw new Misfit(header.line, 'no edge follows the header', true);
  const [one, other] = endsUnder(header, below);
  const width = header.fields.length;
  // R and pandas may leave the column that numbers the rows out of the header.
  const isShifted = [0, 1].some((start) =>
    below.every(({ fields }, at) => fields.length > width && fields[0] === String(start + at)),
  );
  const listing = new Listing();
  for (const row of edgeRowsOf(sheet)) {
    const { line, fields } = row;
    if (!isData(row)) continue;
    if (!fields[one] || !fields[other]) throw notAnEdge(row);
    if (isShifted || fields.length > width + Number(isWeight(fields[width] ?? ''))) {
      throw new Misfit(line, `${quoted(row)} has more columns than the header`, true);
    }
    listing.edge(fields[one], fields[other], line);
  }
  if (below[0].fields.length > width) warn('its last column has no heading. It is taken as weights, and ignored.');
  if (isUsualHeader(header)) return { listing, sizes: sheet.sizes, isDoubtful: joinsNames(listing) };
  const wayOut = 'Keep only its column and that of the vertices';
  if (joinsNames(listing)) throw new Misfit(header.line, `a field holds several neighbours. ${wayOut}`, true);
  const ends = `"${header.fields[one]}" and "${header.fields[other]}"`;
  warn(`line ${header.line} is taken as a header, with an edge's ends under ${shorten(ends, 80)}.`);
  // A self-loop under such a header may be student 1 in exam 1.
  const isDoubtful =
    listing.firstLoopLine !== undefined || areLists(below.map(({ fields }) => [fields[one], fields[other]]));
  return { listing, sizes: sheet.sizes, isDoubtful };
}

/** Every row must have the shape of the first. */
function withoutHeader(sheet: Sheet, opening: Row[], isMatrixMarket: boolean, warn: Warn): FoundGraph {
  const sizeRows = sheet.sizes.vertices === undefined ? sizeRowsIn(opening, isMatrixMarket) : [];
  const rows = opening.slice(sizeRows.length);
  const model = rows[0] ?? opening[0];
  if (!isMatrixMarket) refuseEndMarks(rows);
  const listing = new Listing();
  const take = (row: Row): void => {
    const { line, fields } = row;
    if (fields.length < 2) throw notAnEdge(row);
    if (fields.length > 2 + Number(isWeight(fields[2] ?? ''))) {
      throw new Misfit(line, `${quoted(row)} is not two vertices and perhaps a weight`);
    }
    if (fields.length !== model.fields.length)
      throw new Misfit(line, `${quoted(row)} has other columns than line ${model.line}`);
    listing.edge(fields[0], fields[1], line);
  };
  let position = 0;
  for (const row of edgeRowsOf(sheet)) if (position++ >= sizeRows.length) take(row);
  const sizes = sizeRows.length > 0 ? announcedBy(sizeRows, listing, isMatrixMarket, warn) : sheet.sizes;
  if (!sizes) take(sizeRows[0]);

  if (model.fields.length === 3) warn('its third column is taken as weights, and ignored.');
  const pairs = opening.map(({ fields }) => fields);
  const isMatrix =
    pairs.length === 3 &&
    pairs.every((row, at) => row.length === 3 && (row[at] === '0' || /^[01]+$/.test(row.join(''))));
  const isPuzzle = pairs.filter((row) => row.join().includes('..')).length > pairs.length / 2;
  // A slip in the lists of a ring leaves rows of three, whose third names a vertex that mostly names it back.
  const lists = new Map(pairs.map(([vertex, ...others]) => [vertex, others]));
  const answered = pairs.filter(([vertex, , third]) => third !== vertex && lists.get(third)?.includes(vertex));
  const areDamagedLists = lists.size >= Math.max(4, pairs.length - 1) && answered.length > pairs.length / 2;
  const isOtherData = isMatrix || isPuzzle || areDamagedLists || joinsNames(listing) || areLists(pairs);
  return { listing, sizes, isDoubtful: listing.length === 0 || isOtherData };
}

/** `.5` is one too. A number with zeros before it is a code, and no weight. */
function isWeight(field: string): boolean {
  return isNumber(field.replace(/^-?\.(?=\d)/, '0.')) && !/^0\d/.test(field);
}

/** A word on its own is not taken as a vertex, since it may as well be a title. */
function notAnEdge(row: Row): Misfit {
  const word = shorten(row.fields[0] ?? '', 40);
  const asEdge = /[–-]/.test(word) ? 'Write an edge with a space, as in "WA NT". ' : '';
  const advice = `. ${asEdge}Write a vertex without edges twice, as "${word} ${word}", and put # before a title`;
  const isLone = row.fields.length === 1 && /^\D\S*$/.test(word);
  return new Misfit(row.line, `${quoted(row)} is not an edge, which needs two vertices${isLone ? advice : ''}`);
}

/** Whether a name is a list of other vertices, as `NT, SA` is. */
function joinsNames(listing: Listing): boolean {
  return listing.names.some(
    (name) => /\S[,;|/\s]+\S/.test(name) && name.split(/[,;|/\s]+/).every((part) => listing.has(part)),
  );
}

/** Lists have one row for each vertex, and a student is no course. */
function areLists(pairs: string[][]): boolean {
  const has = (column: number, mark: RegExp): boolean => pairs.some((pair) => mark.test(pair[column] ?? ''));
  const firsts = new Set(pairs.map(([first]) => first));
  const areEnds = firsts.size < pairs.length && pairs.some(([, second]) => firsts.has(second));
  const hasColons = pairs.filter(([first]) => first.includes(':')).length > pairs.length / 2;
  return (!areEnds && has(1, /[,;]/) && !has(0, /[,;]/)) || (hasColons && !has(1, /:/));
}
