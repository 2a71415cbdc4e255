// An edge list: every row is two vertices and perhaps a weight, or else a header says which two columns are the ends.
import type { Warn } from '../../../core/errors.js';
import { Misfit } from '../../../core/reader.js';
import { shorten } from '../../../text/words.js';
import { announcementIn, type Header, headerIn, holds, isEdgeAfterAll } from './parts/edge-header.js';
import { edgeRowsOf } from './parts/edge-rows.js';
import { type FoundGraph, graphFormat } from './parts/graph-format.js';
import { firstOf, quoted } from './parts/lines.js';
import { Listing } from './parts/listing.js';
import { isNumber, type Row, rowsOf } from './parts/rows.js';
import { type Sheet, sheetOf, warnOfTitles } from './parts/sheet.js';

const OPENING_ROWS = 16;
/** The row of a puzzle may come in two or three groups, which are no vertices. */
const GRID_ROW = /^([0-4-]{2} [0-4-]{2}|[0-6-]{3} [0-6-]{3}|[0-8-]{4} [0-8-]{4}|[\d-]{3} [\d-]{3} [\d-]{3})$/;
/** What another syntax leaves on a word: `A:`, `['B'` or `->`. */
const PUNCTUATION = /:$|^[[({<][^\])}>]*$|^[^[({]*[\])}]$|^[-=>:]+$/;

export const edges = graphFormat({
  name: 'edges',
  about: 'a list of edges',

  async read(source) {
    const sheet = await sheetOf(source);
    const titles = rowsOf(sheet.titles.map((title) => ({ ...title, text: title.text.replaceAll('"', '') })));
    const opening = firstOf(edgeRowsOf(sheet), OPENING_ROWS);
    const first = [...titles, ...opening];
    const header = headerIn(first);
    if (header && isEdgeAfterAll(header, first)) warnOfHeaderLike(header.row, source.warn);
    else if (header) {
      const isAbove = (row: Row): boolean => row.line < Math.max(header.row.line, opening[0].line);
      warnOfTitles(
        first.filter((row) => row !== header.row && isAbove(row)),
        source.warn,
      );
      return underHeader(header, sheet, opening, source.warn);
    }
    if (opening.length === 0) throw new Misfit(undefined, 'it has no edge');
    warnOfTitles(sheet.titles, source.warn);
    const found = withoutHeader(sheet, opening, source.warn);
    return isOtherData(opening, source.options.colours !== undefined) ? { ...found, fit: 'unproved' } : found;
  },
});

function underHeader({ row: header, columns }: Header, sheet: Sheet, opening: Row[], warn: Warn): FoundGraph {
  const ends = opening
    .filter(({ line }) => line > header.line)
    .flatMap(({ fields }) => columns.map((at) => fields[at]));
  const listing = new Listing(ends.filter(isNumber).length > ends.length / 2);
  const [one, other] = columns;
  let odd: Row | undefined;
  for (const row of edgeRowsOf(sheet)) {
    const { line, fields, delimiter } = row;
    if (line <= header.line || row.text === header.text) continue;
    if (!fields[one] || !fields[other]) throw notAnEdge(row, listing);
    if (fields.length > header.fields.length || (!listing.isNumbered && delimiter !== header.delimiter)) odd ??= row;
    listing.edge(fields[one], fields[other], line);
  }
  if (odd) warn(`line ${odd.line} has other columns than the header, and all but two are ignored: ${quoted(odd)}.`);
  // The labels of a matrix may begin with A and B too.
  const isMatrix = header.fields.length > 2 && ends.length > 4 && ends.every((end) => end === '0' || end === '1');
  return { fit: isMatrix ? 'unproved' : 'plain', listing, sizes: sheet.sizes };
}

/** Every row must have the shape of the first. */
function withoutHeader(sheet: Sheet, opening: Row[], warn: Warn): FoundGraph {
  const listing = new Listing(opening.slice(0, 8).some(({ fields }) => fields.slice(0, 2).every(isNumber)));
  const announcement = listing.isNumbered && sheet.sizes.vertices === undefined ? announcementIn(opening) : undefined;
  const skipped = announcement?.rows.length ?? 0;
  const model = opening[skipped] ?? opening[0];
  const take = (row: Row): void => {
    const { line, fields } = row;
    if (fields.length < 2) throw notAnEdge(row, listing);
    const isEdge = fields.length === 2 || (fields.length === 3 && isWeight(fields[2]));
    if (!isEdge || (!listing.isNumbered && fields.some((field) => PUNCTUATION.test(field)))) {
      throw new Misfit(line, `${quoted(row)} is not two vertices and perhaps a weight`);
    }
    if (fields.length !== model.fields.length) {
      throw new Misfit(line, `${quoted(row)} has other columns than line ${model.line}`);
    }
    listing.edge(fields[0], fields[1], line);
  };
  let position = 0;
  for (const row of edgeRowsOf(sheet)) if (position++ >= skipped) take(row);
  const isAnnounced = announcement && holds(announcement, listing, warn);
  if (announcement && !isAnnounced) take(announcement.rows[0]);

  if (model.fields.length === 3) warn('its third column is taken as weights, and ignored.');
  if (!listing.isNumbered && listing.isFirstEdgeAlone) warnOfHeaderLike(model, warn);
  return { fit: 'plain', listing, sizes: isAnnounced ? announcement : sheet.sizes };
}

function warnOfHeaderLike(row: Row, warn: Warn): void {
  warn(`${quoted(row)} is taken as an edge. If it is a header, write "source target" in its place.`);
}

/** `.5` is one too. A number with zeros before it is a code, and no weight. */
function isWeight(field: string): boolean {
  return isNumber(field.replace(/^-?\.(?=\d)/, '0.')) && !/^0\d/.test(field);
}

/** A word on its own is not taken as a vertex, since it may as well be a title. */
function notAnEdge(row: Row, { isNumbered }: Listing): Misfit {
  const word = shorten(row.fields[0] ?? '', 40);
  const asEdge = /[–-]/.test(word) ? 'Write an edge with a space, as in "WA NT". ' : '';
  const advice = `. ${asEdge}Write a vertex without edges twice, as "${word} ${word}", and put # before a title`;
  const isLone = !isNumbered && row.fields.length === 1;
  return new Misfit(row.line, `${quoted(row)} is not an edge, which needs two vertices${isLone ? advice : ''}`);
}

/** Rows that have an edge's shape, but are more likely those of a small matrix, of a puzzle or of lists. */
function isOtherData(rows: Row[], hasColours: boolean): boolean {
  const isMostly = (form: RegExp): boolean =>
    rows.filter(({ fields }) => form.test(fields.join(' '))).length > rows.length / 2;
  const has = (column: number, mark: RegExp): boolean => rows.some(({ fields }) => mark.test(fields[column] ?? ''));
  const isMatrix = rows.length === 3 && isMostly(/^[01] [01] [01]$/);
  const isPuzzle = isMostly(/\.\./) || (!hasColours && isMostly(GRID_ROW));
  // Lists have one row for each vertex, and a student is no course.
  const firsts = new Set(rows.map(({ fields }) => fields[0]));
  const areEnds = firsts.size < rows.length && rows.some(({ fields }) => firsts.has(fields[1]));
  const areLists = (!areEnds && has(1, /[,;]/) && !has(0, /[,;]/)) || (isMostly(/:/) && !has(1, /:/));
  return isMatrix || isPuzzle || areLists;
}
