// JSON: edges (with the nodes beside them if you wish), each vertex's neighbours, or a matrix, under any wrapping.
import type { Warn } from '../../../core/errors.js';
import { Misfit } from '../../../core/reader.js';
import { isJson, jsonOf } from '../../../sets/json.js';
import { shorten } from '../../../text/words.js';
import { type FoundGraph, graphFormat } from './parts/graph-format.js';
import {
  type Entries,
  endsIn,
  isObject,
  KEYS,
  listOf,
  listsOfRecords,
  namesIn,
  shown,
  under,
  wordOf,
} from './parts/json-fields.js';
import { type List, Listing } from './parts/listing.js';
import { graphOfSquare, notSquare } from './parts/square.js';
import { surveyOf, warnIfOneWay } from './parts/survey.js';

export const json = graphFormat({
  name: 'json',
  about: 'a graph in JSON',
  hasSignature: isJson,
  hasExactNames: true,
  read: async ({ text, warn }) => graphIn(await jsonOf(text), warn),
});

function graphIn(value: unknown, warn: Warn, depth = 0): FoundGraph {
  if (Array.isArray(value)) return graphOfArray(value, warn);
  if (!isObject(value) || depth > 32) throw new Misfit(undefined, `${shown(value)} is no graph`);
  const keyOf = (pattern: RegExp, test: (item: unknown) => boolean): string | undefined =>
    Object.keys(value).find((key) => pattern.test(wordOf(key)) && test(value[key]));
  const isFilled = (item: unknown): boolean => isObject(item) && Object.keys(item).length > 0;
  const body =
    keyOf(KEYS.edges, Array.isArray) ??
    keyOf(KEYS.matrix, Array.isArray) ??
    keyOf(KEYS.lists, isFilled) ??
    keyOf(KEYS.wrapper, isFilled) ??
    keyOf(/./, areRecords);
  if (body === undefined)
    return graphOfLists(
      Object.entries(value).map(([vertex, list]) => listOf(vertex, list)),
      warn,
    );

  const nodes = keyOf(KEYS.nodes, (item) => isObject(item) && item !== value[body]);
  const [vertexCount, edgeCount] = [KEYS.vertexCount, KEYS.edgeCount].map((key) => keyOf(key, Number.isInteger));
  const names = nodes === undefined ? undefined : namesIn(value[nodes] as Entries);
  const content = value[body];
  const found = Array.isArray(content)
    ? graphOfArray(content, warn, wordOf(body), names)
    : graphIn(content, warn, depth + 1);
  if (!Array.isArray(content)) for (const name of names ?? []) found.listing.vertex(name);

  const others = Object.keys(value).filter((key) => ![body, nodes, vertexCount, edgeCount].includes(key));
  if (others.length > 0) warn(`ignored its keys ${shorten(others.map((key) => `"${key}"`).join(', '), 120)}.`);
  const counts = {
    ...(vertexCount && { vertices: Number(value[vertexCount]) }),
    ...(edgeCount && { edges: Number(value[edgeCount]) }),
  };
  return { ...found, sizes: { ...found.sizes, ...counts } };
}

function areRecords(items: unknown): boolean {
  return Array.isArray(items) && items.some((item) => Array.isArray(under(item, KEYS.ownList)));
}

/** `key` is the one that the array is under, and `names` are the nodes beside it. */
function graphOfArray(items: unknown[], warn: Warn, key = '', names?: string[]): FoundGraph {
  if (areRecords(items)) return graphOfLists(listsOfRecords(items), warn);
  const areRows = items.length > 0 && !KEYS.edges.test(key) && items.every(Array.isArray);
  return areRows ? graphOfRows(items, warn, key, names) : graphOfEdges(items, names, warn);
}

/** Rows are a matrix if they are square, lists by position if those are mutual, and otherwise edges. */
function graphOfRows(rows: unknown[][], warn: Warn, key: string, names?: string[]): FoundGraph {
  const isSquare = [names ?? rows, ...rows].every(({ length }) => length === rows.length);
  // A square of two or three rows also has the shape of edges, with weights or without.
  const isBinary = rows.every((row) => row.length > 2 && row.every((entry) => entry === 0 || entry === 1));
  const hasDiagonal = rows.length === 3 && rows.every((row, at) => row[at] === 0);
  if (KEYS.matrix.test(key) || isBinary || (isSquare && (rows.length > 3 || hasDiagonal))) {
    if (!isSquare) throw notSquare();
    return graphOfSquare(
      rows.map((row) => ({ entries: row.map(String) })),
      names,
      warn,
    );
  }
  const [fromZero, fromOne] = [0, 1].map((first) =>
    rows.map((row, at) => listOf(names?.[at] ?? String(first + at), row)),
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
  const listing = new Listing(names?.map((vertex) => ({ vertex, neighbours: [] })));
  if (listing.names.length < (names?.length ?? 0)) throw new Misfit(undefined, 'two of its nodes have one name', true);
  // D3 gives the ends as positions in the list of nodes.
  const arePositions = names && !pairs.flat().some((end) => listing.has(end));
  for (const pair of pairs) {
    const [one, other] = arePositions ? pair.map((end) => names[Number(end)] ?? end) : pair;
    const stray = names && [one, other].find((end) => !listing.has(end));
    if (stray) throw new Misfit(undefined, `an edge has the end ${shown(stray)}, which is none of its nodes`, true);
    listing.edge(one, other);
  }
  return { listing };
}

function graphOfLists(lists: List[], warn: Warn): FoundGraph {
  const survey = surveyOf(lists);
  if (survey.toListed === 0 && [KEYS.one, KEYS.other].every((key) => lists.some(({ vertex }) => key.test(vertex)))) {
    throw new Misfit(undefined, 'it has a column for each end. Save it with a record for each edge, or as CSV', true);
  }
  warnIfOneWay(survey, warn);
  return { listing: new Listing(lists), isDoubtful: survey.areOtherData };
}
