// An edge list: every row is two vertices and perhaps a weight, or else a header says which two columns are the ends.
import type { Warn } from '../../../core/errors.js';
import { Misfit } from '../../../core/reader.js';
import type { Row } from '../../../sets/delimited.js';
import { quoted } from '../../../sets/text.js';
import { plural, shorten } from '../../../text/words.js';
import { countOfVertices, MAX_VERTICES } from '../graph.js';
import { type FoundGraph, graphFormat } from './parts/graph-format.js';
import { endsUnder, headerOf, isUsualHeader } from './parts/header.js';
import { firstOf } from './parts/lines.js';
import { Listing } from './parts/listing.js';
import { numbersOf, type Sizes, spanOf } from './parts/numbering.js';
import { edgeRowsOf } from './parts/pairs.js';
import { isNumber, rowsOf } from './parts/rows.js';
import { refuseEndMarks, type Sheet, sheetOf, warnOfTitles } from './parts/sheet.js';
import { notSquare } from './parts/square.js';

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

    const above = header ? [...titles, ...opening.filter(({ line }) => line < header.line)] : titles;
    warnOfTitles(
      above.filter((row) => row !== header),
      warn,
    );
    return header ? underHeader(header, sheet, opening, warn) : withoutHeader(sheet, opening, isMatrixMarket, warn);
  },
});

function underHeader(header: Row, sheet: Sheet, opening: Row[], warn: Warn): FoundGraph {
  const isData = ({ line, text }: Row): boolean => line > header.line && text !== header.text;
  const below = opening.filter(isData);
  if (below.length === 0) throw new Misfit(header.line, 'no edge follows the header', true);
  const [one, other] = endsUnder(header, below);
  const width = header.fields.length;
  // R leaves the column that numbers the rows out of the header.
  const isShifted = below.every(({ fields }, at) => fields.length > width && fields[0] === String(at + 1));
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
  const isUsual = isUsualHeader(header);
  if (!isUsual && joinsNames(listing)) {
    throw new Misfit(
      header.line,
      'one field holds several neighbours. Keep only the column of the vertices and that one',
      true,
    );
  }
  if (!isUsual)
    warn(
      `line ${header.line} is taken as a header, with an edge's ends under "${header.fields[one]}" and "${header.fields[other]}".`,
    );
  const pairs = below.map(({ fields }) => [fields[one], fields[other]]);
  return { listing, sizes: sheet.sizes, isDoubtful: joinsNames(listing) || (!isUsual && areLists(pairs)) };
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
  const sizes = sizeRows.length > 0 ? sizesIn(sizeRows, listing, isMatrixMarket, warn) : sheet.sizes;
  if (!sizes) take(sizeRows[0]);

  if (model.fields.length === 3) warn('its third column is taken as weights, and ignored.');
  const pairs = opening.map(({ fields }) => fields);
  const isMatrix =
    pairs.length === 3 &&
    pairs.every((row, at) => row.length === 3 && (row[at] === '0' || /^[01]+$/.test(row.join(''))));
  const isPuzzle = pairs.filter((row) => row.join().includes('..')).length > pairs.length / 2;
  return {
    listing,
    sizes,
    isDoubtful: listing.length === 0 || isMatrix || isPuzzle || joinsNames(listing) || areLists(pairs),
  };
}

/** Those that have the form `VERTICES`; `VERTICES EDGES`, on one line or two; or `ROWS COLUMNS EDGES`. */
function sizeRowsIn([first, next]: Row[], isMatrixMarket: boolean): Row[] {
  const rows = first.fields.length === 1 && next?.fields.length === 1 ? [first, next] : [first];
  const numbers = rows.flatMap(({ fields }) => fields.map(Number));
  const hasForm = numbers.length < 3 || (numbers.length === 3 && (isMatrixMarket || numbers[0] === numbers[1]));
  return hasForm && !/[-([{]/.test(first.text) && numbers.every(Number.isSafeInteger) ? rows : [];
}

/** What those rows announce, if it fits the edges after them. Undefined if they are an edge themselves. */
function sizesIn(rows: Row[], listing: Listing, isMatrixMarket: boolean, warn: Warn): Sizes | undefined {
  const [{ line, fields }] = rows;
  const [vertices, ...rest] = rows.flatMap((row) => row.fields.map(Number));
  const edges = rest.at(-1);
  if (rest.length === 2 && rest[0] !== vertices) throw notSquare(line);
  const numbers = numbersOf(listing);
  const span = numbers ? spanOf(numbers) : listing.names.length;
  const said = countOfVertices(vertices) + (edges === undefined ? '' : ` and ${plural(edges, 'edge')}`);
  const isEdgeLike = fields.length > 1 && !isMatrixMarket;
  if (isEdgeLike && listing.length === 0) return undefined;
  // Where numbers have gaps, their count fits too, unless the line's own numbers are among them.
  const areOnlySizes = vertices === listing.names.length && !(isEdgeLike && fields.some((field) => listing.has(field)));
  const ifEdge = 'If it is an edge, start the file with the header "source target"';
  if ((vertices >= span || areOnlySizes) && (edges ?? listing.length) === listing.length) {
    if (fields.length === 2) warn(`line ${line} is taken to announce ${said}. ${ifEdge}.`);
    return { vertices, edges, line };
  }
  // As an edge it would lead from the highest vertex to a higher one, which a file that was cut short explains as well.
  const couldBeSizes =
    vertices >= span &&
    vertices <= MAX_VERTICES &&
    Number(edges) >= vertices &&
    Number(edges) <= (vertices * (vertices - 1)) / 2;
  if (isEdgeLike && listing.names.some(isNumber) && !(numbers && couldBeSizes)) return undefined;
  const fact = `it announces ${said}, but the file has ${countOfVertices(span)} and ${plural(listing.length, 'edge')}`;
  throw new Misfit(line, isEdgeLike ? `${fact}. ${ifEdge}` : fact, fields.length > 1);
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
