// How far lists of neighbours bear each other out.
import type { Warn } from '../../../../core/errors.js';
import { shorten } from '../../../../text/words.js';
import type { List } from './listing.js';

/** A link is a vertex that lists another. It is mutual if that one lists it back. */
export interface Survey {
  links: number;
  mutual: number;
  /** Links to vertices that have a list of their own. */
  toListed: number;
  /** Whether no neighbour has a list, as with the courses of students, or a list repeats one, as rows of numbers do. */
  areOtherData: boolean;
  /** The first list for a vertex that has had one. */
  repeated?: List;
  firstOneWay?: { list: List; neighbour: string };
}

export function surveyOf(lists: List[]): Survey {
  const survey: Survey = { links: 0, mutual: 0, toListed: 0, areOtherData: false };
  const neighboursOf = new Map<string, Set<string>>();
  for (const list of lists) {
    const known = neighboursOf.get(list.vertex) ?? new Set();
    if (neighboursOf.has(list.vertex)) survey.repeated ??= list;
    for (const neighbour of list.neighbours) known.add(neighbour);
    neighboursOf.set(list.vertex, known);
  }
  const hasRepeats = lists.some(({ neighbours }) => new Set(neighbours).size < neighbours.length);
  for (const list of lists) {
    for (const neighbour of list.neighbours) {
      const theirs = neighboursOf.get(neighbour);
      survey.links++;
      if (theirs) survey.toListed++;
      if (theirs?.has(list.vertex)) survey.mutual++;
      else survey.firstOneWay ??= { list, neighbour };
    }
  }
  survey.areOtherData = survey.mutual < survey.links && (survey.toListed === 0 || hasRepeats);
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
