// From the entries of a square matrix to edges.

import type { Warn } from '../../../../core/errors.js';
import { Misfit } from '../../../../core/reader.js';
import { isNumber } from '../../../../sets/delimited.js';
import { shorten } from '../../../../text/words.js';
import type { FoundGraph } from './graph-format.js';
import { Listing } from './listing.js';

interface MatrixRow {
  line?: number;
  entries: string[];
}

const NO_EDGE = /^(?:|-|\.|inf(?:inity)?|∞|false|null|none|nan)$/i;
const EDGE = /^(?:true|x)$/i;

/** Undefined if it is no entry of a matrix. */
export function weightOf(entry: string): number | undefined {
  if (entry === '0' || NO_EDGE.test(entry)) return 0;
  if (EDGE.test(entry)) return 1;
  return isNumber(entry) && entry[0] !== '-' ? Number(entry.replace(',', '.')) : undefined;
}

export function notSquare(line?: number, isFinal = true): Misfit {
  return new Misfit(line, 'the matrix is not square, and a graph needs a row and a column for each vertex', isFinal);
}

/** An entry that is not zero is an edge. Rows that end early end in zeros. */
export function graphOfSquare(rows: MatrixRow[], labels: string[] | undefined, warn: Warn): FoundGraph {
  const names = labels ?? rows.map((_, vertex) => String(vertex + 1));
  const listing = new Listing();
  for (const name of names) listing.vertex(name, rows[0].line);
  let [isSymmetric, isWeighted, hasDiagonal] = [true, false, false];
  for (const [row, { line, entries }] of rows.entries()) {
    for (const [column, entry] of entries.entries()) {
      const weight = weightOf(entry);
      if (weight === undefined)
        throw new Misfit(line, `"${shorten(entry, 20)}" is not an entry of a matrix, such as 0 or 1`);
      if (weight === 0) continue;
      isSymmetric &&= weight === weightOf(rows[column].entries[row] ?? '');
      isWeighted ||= weight !== 1;
      hasDiagonal ||= row === column;
      listing.edge(names[row], names[column], line);
    }
  }
  if (!isSymmetric) warn('the matrix is not symmetric. An entry on either side of the diagonal is an edge.');
  if (isWeighted) warn('every entry of the matrix but 0 is taken as an edge, and its weight is ignored.');

  // A table of distances has no zeros to say which edges are missing.
  const isFull = listing.length >= rows.length * (rows.length - 1);
  const isDoubtful = isWeighted ? isFull || !isSymmetric || hasDiagonal : !isSymmetric && hasDiagonal;
  return { listing, isDoubtful };
}
