// Each vertex with its neighbours, however a file writes that.
import type { Warn } from '../../../../core/errors.js';
import { shorten } from '../../../../text/words.js';
import { isVertexNumber, Listing } from './listing.js';

export interface List {
  line?: number;
  vertex: string;
  neighbours: string[];
}

/** A link is a vertex that lists another. It is mutual if that one lists it back. */
export interface Survey {
  links: number;
  mutual: number;
  /** Links to vertices that have a list of their own. */
  toListed: number;
  /** Whether a list has a neighbour twice, as rows of other numbers do. */
  hasRepeats: boolean;
  firstOneWay?: { list: List; neighbour: string };
}

export function surveyOf(lists: List[]): Survey {
  const neighboursOf = new Map<string, Set<string>>();
  for (const { vertex, neighbours } of lists) {
    const known = neighboursOf.get(vertex) ?? new Set();
    for (const neighbour of neighbours) known.add(neighbour);
    neighboursOf.set(vertex, known);
  }
  const hasRepeats = lists.some(({ neighbours }) => new Set(neighbours).size < neighbours.length);
  const survey: Survey = { links: 0, mutual: 0, toListed: 0, hasRepeats };
  for (const list of lists) {
    for (const neighbour of list.neighbours) {
      const theirs = neighboursOf.get(neighbour);
      survey.links++;
      if (theirs) survey.toListed++;
      if (theirs?.has(list.vertex)) survey.mutual++;
      else survey.firstOneWay ??= { list, neighbour };
    }
  }
  return survey;
}

/** Lists have each edge once or twice. A mixture may be a mistake. */
export function warnIfOneWay({ links, mutual, firstOneWay }: Survey, warn: Warn): void {
  if (mutual === 0 || !firstOneWay) return;
  const { list, neighbour } = firstOneWay;
  const example = `${list.line ? `at line ${list.line} ` : ''}${shorten(list.vertex, 24)} lists ${shorten(neighbour, 24)}`;
  warn(
    `${links - mutual} of ${links} neighbours are not listed back: first, ${example}. Each is an edge all the same.`,
  );
}

export function listingOf(lists: List[]): Listing {
  const listing = new Listing(lists.every(({ vertex }) => isVertexNumber(vertex)));
  for (const { line, vertex, neighbours } of lists) {
    listing.vertex(vertex, line);
    for (const neighbour of neighbours) listing.edge(vertex, neighbour, line);
  }
  return listing;
}
