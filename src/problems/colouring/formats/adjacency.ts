// Adjacency lists: every line is a vertex and then its neighbours, with or without a mark between them.
import { Misfit } from '../../../core/reader.js';
import { shorten } from '../../../text/words.js';
import { MAX_VERTICES } from '../graph.js';
import { graphFormat } from './parts/graph-format.js';
import { firstOf } from './parts/lines.js';
import { listsOf, type Mark, markOf } from './parts/list-lines.js';
import { type List, Listing } from './parts/listing.js';
import { refuseEndMarks, sheetOf, warnOfTitles } from './parts/sheet.js';
import { type Survey, surveyOf, warnIfOneWay } from './parts/survey.js';

/** `VERTICES` or `VERTICES EDGES`. */
const SIZES = /^\s*(\d+)(?:[ \t,]+(\d+))?[\s,]*$/;

export const adjacency = graphFormat({
  name: 'adjacency',
  about: 'adjacency lists (a vertex and its neighbours on each line)',
  extensions: ['.adjlist'],

  read(source) {
    const sheet = sheetOf(source);
    const mark = markOf(sheet.opening);
    const [first, ...lines] = firstOf(sheet.body(), mark ? Infinity : MAX_VERTICES + 2);
    const [, vertices, edges] = SIZES.exec(first.text)?.map((size) => Number(size) || undefined) ?? [];
    // Without a mark, the sizes look like a list, so they must add up.
    const rest = vertices && (mark || vertices === lines.length) ? listsOf(lines, mark) : undefined;
    const hasSizes = rest && (mark || edges === undefined || 2 * edges === surveyOf(rest).mutual);
    const all = hasSizes ? rest : listsOf([first, ...lines], mark);
    const hasHeader = !hasSizes && isHeader(all);
    const lists = all.slice(Number(hasHeader));
    refuseEndMarks(lists.map(({ line, vertex, neighbours }) => ({ line, fields: [vertex, ...neighbours] })));

    const survey = surveyOf(lists);
    if (!mark && survey.repeated) {
      throw new Misfit(
        undefined,
        `line ${survey.repeated.line} is a second list for "${shorten(survey.repeated.vertex, 24)}"`,
      );
    }
    warnOfTitles(hasHeader ? [...sheet.titles, first] : sheet.titles, source.warn);
    warnIfOneWay(survey, source.warn);
    const sizes = hasSizes ? { vertices, edges, line: first.line } : sheet.sizes;
    return { listing: new Listing(lists), sizes, isDoubtful: survey.areOtherData || !isProved(lists, survey, mark) };
  },
});

function isProved(lists: List[], { links, mutual, toListed }: Survey, mark?: Mark): boolean {
  if (mark?.isTelling) return links > 0 || lists.length > 1;
  // A line with one neighbour is an edge as well.
  const long = lists.filter(({ neighbours }) => neighbours.length > 1).flatMap(({ neighbours }) => neighbours);
  if (long.length === 0) return false;
  // What looks like several neighbours may be one name, as in `Paris, France`.
  const vertices = new Set(lists.map(({ vertex }) => vertex));
  if (mark) return long.filter((name) => vertices.has(name)).length > long.length / 2;
  // Or they may be a neighbour and a weight, unless each edge comes twice, or once with a line for every vertex.
  if (lists.every(({ neighbours }) => neighbours.length === 2)) return mutual === links;
  return mutual === links || (mutual === 0 && toListed === links);
}

/** `State; Neighbours`: words that come nowhere else, above lists that are mutual or under a telling name. */
function isHeader([{ vertex, neighbours }, ...rest]: List[]): boolean {
  const words = new Set([vertex, ...neighbours].map((word) => word.toLowerCase()));
  const isMentioned = rest.some((list) =>
    [list.vertex, ...list.neighbours].some((name) => words.has(name.toLowerCase())),
  );
  if (neighbours.length === 0 || isMentioned) return false;
  const { links, mutual } = surveyOf(rest);
  return mutual > links / 2 || /^(?:neighbou?r|adjacen|border)/i.test(neighbours[0]);
}
