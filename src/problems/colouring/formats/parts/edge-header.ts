// What the first rows of an edge list may say about the rest: which columns hold the ends, or the graph's sizes.
import type { Warn } from '../../../../core/errors.js';
import { Misfit } from '../../../../core/reader.js';
import { plural } from '../../../../text/words.js';
import { countOfVertices } from '../../graph.js';
import type { Listing } from './listing.js';
import type { Sizes } from './numbering.js';
import { isNumber, type Row } from './rows.js';

export interface Header {
  row: Row;
  /** Where the two ends are. */
  columns: [number, number];
}

const ENDS = [
  /^((source|src|from|start|tail)(node|vertex)?(id)?|(node|vertex|id)[1a])$/,
  /^((target|dst|dest|destination|to|end|head)(node|vertex)?(id)?|(node|vertex|id)[2b])$/,
];
/** Above numbers these head columns too, but among names they are names. */
const SHORT_ENDS = [/^(u|a|i|v1)$/, /^(v|b|j|v2)$/];

/** The first of these rows that is a header beyond doubt. */
export function headerIn(rows: Row[]): Header | undefined {
  for (const [at, row] of rows.entries()) {
    const columns = columnsIn(row, rows[at + 1]);
    if (columns) return { row, columns };
  }
  return undefined;
}

/** `Node 1,Node 2` is an edge where other rows have such a vertex, unless a word heads a third column. */
export function isEdgeAfterAll({ row: header }: Header, rows: Row[]): boolean {
  const [ends, others] = [header.fields.slice(0, 2), header.fields.slice(2)];
  if (!others.every(isNumber) || !ends.every((end) => /^(?:node|vertex|id)[\s_.-]?[12ab]$/i.test(end))) return false;
  return rows.some(({ text, fields }) => text !== header.text && fields.some((field) => ends.includes(field)));
}

function columnsIn({ fields }: Row, next?: Row): Header['columns'] | undefined {
  const words = fields.map((field) => field.toLowerCase().replace(/[\s_.-]/g, ''));
  const isAboveNumbers = next?.fields.slice(0, 2).every(isNumber);
  for (const labels of isAboveNumbers ? [ENDS, SHORT_ENDS] : [ENDS]) {
    const [one, other] = labels.map((label) => words.findIndex((word) => label.test(word)));
    if (one >= 0 && other >= 0) return [one, other];
  }
  // R and pandas number the rows, in a first column without a name.
  const isIndexed =
    fields[0] === '' &&
    [3, 4].includes(fields.length) &&
    isNumber(next?.fields[0]) &&
    next?.fields.length === fields.length;
  return isIndexed ? [1, 2] : undefined;
}

/** Many edge lists open with the graph's sizes, and two sizes look just like an edge. */
export interface Announcement extends Sizes {
  vertices: number;
  rows: Row[];
}

/** `VERTICES`; `VERTICES EDGES`, on one line or two; or Matrix Market's `VERTICES VERTICES EDGES`. */
export function announcementIn([first, next]: Row[]): Announcement | undefined {
  const rows = first.fields.length === 1 && next?.fields.length === 1 ? [first, next] : [first];
  const [vertices, ...rest] = rows.flatMap(({ fields }) => fields.map(Number));
  const isMatrixMarket = rest.length === 2 && rest[0] === vertices;
  if (!(rest.length <= 1 || isMatrixMarket) || ![vertices, ...rest].every(Number.isSafeInteger)) return undefined;
  return { rows, line: first.line, vertices, edges: rest.at(-1) };
}

/** Whether it gives the sizes of the graph that follows it. If not, it is an edge. */
export function holds({ rows, vertices, edges }: Announcement, listing: Listing, warn: Warn): boolean {
  const [{ line, fields }] = rows;
  const found = { vertices: listing.span, edges: listing.length };
  const agrees = vertices >= found.vertices && (edges ?? found.edges) === found.edges;
  const reading = phrase({ vertices, edges });
  if (fields.length === 1) {
    if (agrees) return true;
    throw new Misfit(line, `it announces ${reading}, but the file has ${phrase(found)}`);
  }
  if (found.edges === 0) return false;

  if (agrees) {
    const advice = 'If it is an edge, start the file with the header "source target"';
    if (fields.length === 2) warn(`line ${line} is taken to announce ${reading}. ${advice}.`);
    return true;
  }
  // As an edge it would lead far past every other vertex, which a file that was cut short explains better.
  if (vertices >= found.vertices - 1 && Number(edges) > found.vertices + 1) {
    warn(`line ${line} is taken as an edge. It might announce ${reading}, but then come ${phrase(found)}.`);
  }
  return false;
}

function phrase({ vertices = 0, edges }: Sizes): string {
  return countOfVertices(vertices) + (edges === undefined ? '' : ` and ${plural(edges, 'edge')}`);
}
