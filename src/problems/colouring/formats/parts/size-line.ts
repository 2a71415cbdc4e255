// Many lists of edges open with the graph's sizes, and two sizes look just like an edge.

import type { Warn } from '../../../../core/errors.js';
import { Misfit } from '../../../../core/reader.js';
import { isNumber, type Row } from '../../../../sets/delimited.js';
import { plural } from '../../../../text/words.js';
import { countOfVertices, MAX_VERTICES } from '../../graph.js';
import type { Listing } from './listing.js';
import { numbersOf, type Sizes, spanOf } from './numbering.js';
import { notSquare } from './square.js';

/** The first rows, if they have the form `VERTICES`; `VERTICES EDGES`, on one line or two; or `ROWS COLUMNS EDGES`. */
export function sizeRowsIn([first, next]: Row[], isMatrixMarket: boolean): Row[] {
  const rows = first.fields.length === 1 && next?.fields.length === 1 ? [first, next] : [first];
  const numbers = rows.flatMap(({ fields }) => fields.map(Number));
  const hasForm = numbers.length < 3 || (numbers.length === 3 && (isMatrixMarket || numbers[0] === numbers[1]));
  return hasForm && !/[-([{]/.test(first.text) && numbers.every(Number.isSafeInteger) ? rows : [];
}

/** What those rows announce, if it fits the edges after them. Undefined if they are an edge themselves. */
export function announcedBy(rows: Row[], listing: Listing, isMatrixMarket: boolean, warn: Warn): Sizes | undefined {
  const [{ line, fields }] = rows;
  const [vertices, ...rest] = rows.flatMap((row) => row.fields.map(Number));
  const edges = rest.at(-1);
  if (rest.length === 2 && rest[0] !== vertices) throw notSquare(line);
  const numbers = numbersOf(listing);
  const span = numbers ? spanOf(numbers) : listing.names.length;
  const said = countOfVertices(vertices) + (edges === undefined ? '' : ` and ${plural(edges, 'edge')}`);
  const isEdgeLike = fields.length > 1 && !isMatrixMarket;
  if (isEdgeLike && listing.length === 0) return undefined;
  // Where the numbers are far apart, their count fits too.
  const isCount = vertices === listing.names.length && (!isEdgeLike || span > 2 * vertices);
  const ifEdge = 'If it is an edge, start the file with the header "source target"';
  if ((vertices >= span || isCount) && (edges ?? listing.length) === listing.length) {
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
