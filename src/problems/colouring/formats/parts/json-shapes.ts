// The shapes that a graph has in JSON: edges, lists of neighbours, or rows that may be either of those or a matrix.
import type { Warn } from '../../../../core/errors.js';
import { Misfit } from '../../../../core/reader.js';
import type { FoundGraph } from './graph-format.js';
import { isObject, KEYS, nameOf, namesIn, shown, under } from './json-fields.js';
import { isVertexNumber, Listing } from './listing.js';
import { type List, listingOf, surveyOf, warnIfOneWay } from './lists.js';
import { graphOfSquare } from './square.js';

/** `key` is the one that the array is under, and `names` are the nodes beside it. */
export function graphOfArray(items: unknown[], warn: Warn, key = '', names?: string[]): FoundGraph {
  if (items.length === 0 || KEYS.edges.test(key)) return graphOfEdges(items, names, warn);
  if (items.every(Array.isArray)) return graphOfRows(items, warn, key, names);
  if (items.some((item) => under(item, KEYS.lists) === undefined)) return graphOfEdges(items, names, warn);
  return graphOfLists(listsIn(items.map((item) => [nameOf(item), item])), warn);
}

/** Rows are a matrix if they are square, lists by position if those are mutual, and otherwise edges. */
function graphOfRows(rows: unknown[][], warn: Warn, key: string, names?: string[]): FoundGraph {
  const isSquare = [names ?? rows, ...rows].every(({ length }) => length === rows.length);
  // A smaller square has the shape of two edges, or of three with weights.
  const isLarge = rows.length > 3 || (rows.length === 3 && rows.flat().every((entry) => entry === 0 || entry === 1));
  if (KEYS.matrix.test(key) || (isSquare && isLarge)) {
    if (!isSquare) throw new Misfit(undefined, 'its matrix is not square', true);
    const square = rows.map((row) => ({ entries: row.map(String) }));
    return graphOfSquare(square, names, warn);
  }
  const [fromZero, fromOne] = [0, 1].map((first) =>
    listsIn(rows.map((row, at) => [names?.[at] ?? String(first + at), row])),
  );
  // Edges in ascending order often look mutual, but then some vertex lists itself.
  const mutual = [fromZero, fromOne].find(
    (lists) => !surveyOf(lists).firstOneWay && lists.every(({ vertex, neighbours }) => !neighbours.includes(vertex)),
  );
  return mutual || KEYS.lists.test(key) ? graphOfLists(mutual ?? fromZero, warn) : graphOfEdges(rows, names, warn);
}

function graphOfEdges(items: unknown[], names: string[] | undefined, warn: Warn): FoundGraph {
  const pairs = items.map(endsIn);
  if (items.some((item) => Object.keys(item ?? {}).length > 2)) warn('all but the two ends of each edge is ignored.');
  const known = new Set(names);
  // D3 gives the ends as positions in the list of nodes.
  const arePositions = names && !pairs.flat().some((end) => known.has(end));
  const ends = pairs.map((pair) => pair.map((end) => (arePositions ? (names[Number(end)] ?? end) : end)));
  const stray = names && ends.flat().find((end) => !known.has(end));
  if (stray) throw new Misfit(undefined, `an edge has the end ${shown(stray)}, which is none of its nodes`, true);
  if (known.size < (names?.length ?? 0)) throw new Misfit(undefined, 'two of its nodes have one name', true);

  const listing = new Listing((names ?? ends.flat()).every(isVertexNumber));
  for (const name of known) listing.vertex(name);
  for (const [one, other] of ends) listing.edge(one, other);
  return { fit: 'proved', listing, sizes: { isComplete: names !== undefined } };
}

export function graphOfLists(lists: List[], warn: Warn): FoundGraph {
  const survey = surveyOf(lists);
  warnIfOneWay(survey, warn);
  const { links, mutual, toListed, hasRepeats } = survey;
  const isOtherData = (links > 0 && toListed === 0) || (hasRepeats && mutual < links);
  return {
    fit: isOtherData ? 'unproved' : 'proved',
    listing: listingOf(lists),
    sizes: { isComplete: toListed === links },
  };
}

/** Neighbours are an array, or the keys of an object that holds their weights. */
export function listsIn(entries: [string, unknown][]): List[] {
  return entries.map(([vertex, value]) => {
    const list = under(value, KEYS.lists) ?? value;
    if (isObject(list) && (Array.isArray(list) || Object.values(list).every((weight) => typeof weight !== 'string'))) {
      return { vertex, neighbours: namesIn(list) };
    }
    throw new Misfit(undefined, `under ${shown(vertex)} is ${shown(list)}, and no list of neighbours`);
  });
}

function endsIn(edge: unknown): string[] {
  if (Array.isArray(edge)) {
    if (edge.length === 2 || (edge.length === 3 && typeof edge[2] !== 'string')) return edge.slice(0, 2).map(nameOf);
  } else {
    const ends = [KEYS.one, KEYS.other].map((key) => under(edge, key));
    if (!ends.includes(undefined)) return ends.map(nameOf);
  }
  throw new Misfit(undefined, `${shown(edge)} is no edge, such as [1, 2] or {"source": 1, "target": 2}`);
}
