// Adjacency lists: every line is a vertex and then its neighbours, with or without a mark between them.
import { type Fit, Misfit } from '../../../core/reader.js';
import { shorten } from '../../../text/words.js';
import { graphFormat } from './parts/graph-format.js';
import type { Line } from './parts/lines.js';
import { type List, listingOf, type Survey, surveyOf, warnIfOneWay } from './parts/lists.js';
import { type Mark, markedListsOf, markOf } from './parts/marked-lists.js';
import type { Sizes } from './parts/numbering.js';
import { rowsOf } from './parts/rows.js';
import { type Sheet, sheetOf, warnOfTitles } from './parts/sheet.js';

/** `VERTICES` or `VERTICES EDGES`. */
const SIZES = /^\s*(\d+)(?:[ \t,]+(\d+))?[\s,]*$/;

export const adjacency = graphFormat({
  name: 'adjacency',
  about: 'adjacency lists (a vertex and its neighbours on each line)',
  extensions: ['.adjlist', '.adj'],

  async read(source) {
    const sheet = await sheetOf(source);
    const mark = markOf(sheet.opening);
    const { lists: all, sizes } = mark ? markedIn(sheet, mark) : bareIn(sheet);
    const hasHeader = !sizes && isHeader(all);
    const lists = all.slice(Number(hasHeader));
    const survey = surveyOf(lists);
    const fit = mark ? fitOfMarked(survey, lists, mark) : fitOfBare(survey, lists);

    warnOfTitles(hasHeader ? [...sheet.titles, sheet.opening[0]] : sheet.titles, source.warn);
    warnIfOneWay(survey, source.warn);
    if (fit === 'odd') source.warn('each line is taken as a vertex and its neighbours.');
    const isComplete = survey.toListed === survey.links;
    return { fit, listing: listingOf(lists), sizes: { ...sheet.sizes, ...sizes, isComplete } };
  },
});

/** Neighbours with no lists of their own may be things of another kind, such as the courses that students take. */
function fitOfMarked({ links, mutual, toListed, hasRepeats }: Survey, lists: List[], { isTelling }: Mark): Fit {
  if (hasRepeats && mutual < links) return 'unproved';
  if (isTelling) return toListed > 0 ? 'proved' : links === 0 && lists.length > 1 ? 'odd' : 'unproved';
  // After any other mark, what looks like several neighbours may be one name, as in `Paris, France`.
  const vertices = new Set(lists.map(({ vertex }) => vertex));
  const parts = lists.flatMap(({ neighbours }) => (neighbours.length > 1 ? neighbours : []));
  const known = parts.filter((name) => vertices.has(name)).length;
  return known > parts.length / 2 ? 'proved' : known > 0 ? 'plain' : 'unproved';
}

/** Without a mark, only their shape tells lists from weighted edges. */
function fitOfBare({ links, mutual, toListed }: Survey, lists: List[]): Fit {
  if (lists.every(({ neighbours }) => neighbours.length < 2)) return 'unproved';
  if (mutual === links) return 'proved';
  // As NetworkX writes them: each edge once, and a line for every vertex.
  const isRagged = lists.some(({ neighbours }) => neighbours.length !== lists[0].neighbours.length);
  return mutual === 0 && toListed === links && isRagged ? 'odd' : 'unproved';
}

function markedIn({ body }: Sheet, mark: Mark): { lists: List[]; sizes?: Sizes } {
  const lines = [...body()];
  const sizes = mark.pattern.test(lines[0].text) ? undefined : sizesIn(lines[0]);
  return { lists: markedListsOf(lines.slice(sizes ? 1 : 0), mark), sizes };
}

/** The first line gives the sizes if it has their form and as many lists follow. */
function bareIn({ opening, body }: Sheet): { lists: List[]; sizes?: Sizes } {
  const sizes = sizesIn(opening[0]);
  const lists: List[] = [];
  const seen = new Set<string>();
  const second = ({ line, vertex }: List): Misfit =>
    new Misfit(undefined, `line ${line} is a second list for "${shorten(vertex, 24)}"`);
  for (const { line, fields } of rowsOf(body())) {
    const [vertex, ...neighbours] = fields.filter(Boolean);
    const list = { line, vertex, neighbours };
    if (new Set(neighbours).size < neighbours.length) throw new Misfit(undefined, `line ${line} has a neighbour twice`);
    if (seen.has(vertex)) throw second(list);
    if (lists.push(list) > 1) seen.add(vertex);
  }
  const [first, ...rest] = lists;
  if (sizes?.vertices === rest.length && (sizes.edges === undefined || 2 * sizes.edges === surveyOf(rest).mutual)) {
    return { lists: rest, sizes };
  }
  if (seen.has(first.vertex)) throw second(rest.find(({ vertex }) => vertex === first.vertex) ?? first);
  return { lists };
}

function sizesIn({ line, text }: Line): Sizes | undefined {
  const [, vertices, edges] = SIZES.exec(text) ?? [];
  return vertices ? { line, vertices: Number(vertices), ...(edges && { edges: Number(edges) }) } : undefined;
}

/** `State; Neighbours`: words that come nowhere else, above lists that are mutual or under a telling name. */
function isHeader([{ vertex, neighbours }, ...rest]: List[]): boolean {
  const words = new Set([vertex, ...neighbours]);
  const isMentioned = rest.some((list) => [list.vertex, ...list.neighbours].some((name) => words.has(name)));
  if (neighbours.length === 0 || isMentioned) return false;
  const { links, mutual } = surveyOf(rest);
  return mutual > links / 2 || /^(?:neighbou?r|adjacen|border)/i.test(neighbours[0]);
}
