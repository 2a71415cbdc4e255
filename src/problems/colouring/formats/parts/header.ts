// Whether a list of edges has a header, and which two of its columns are the ends.
import { Misfit } from '../../../../core/reader.js';
import type { Row } from '../../../../sets/delimited.js';
import { quoted } from '../../../../sets/text.js';
import { isNumber } from './rows.js';

type Columns = [number, number];

/** What sets the heading of one end off from that of the other, before or after what they share: `from_id`, `town2`. */
const SIDES = [
  [/^(?:source|src|from|start|tail|origin)/, /(?:source|src|from|[1aui])$/],
  [/^(?:target|dst|dest(?:ination)?|to|end|head)/, /(?:target|dst|to|[2bvj])$/],
];
const VERTEX = /^(?:node|vertex)?(?:id)?$/;
/** Words that head a column, and hardly name a vertex. */
const HEADINGS = [
  /neighbou?r|adjacen|^(?:border|conflict|friend)/,
  /^(?:country|county|state|region|city|town|person|employee|student|course|exam|node|vertex|parent)?(?:id|code|name)?$/,
];
const WEIGHT = /^[wc]$|weight|cost|dist|length|miles|km|value|count|time|capacity|rating|score/i;

const wordOf = (heading: string): string => heading.toLowerCase().replace(/[\s_.-]/g, '');
const isHeading = (field: string): boolean => HEADINGS.some((form) => form.test(wordOf(field)));
/** `Room ` of `Room 1`, and `node` of `nodeA`. */
const stemOf = (name: string): string => name.replace(/\d+$|(?<=[\s_-])\p{L}$|(?<=\p{Ll})\p{Lu}$/u, '');

/** The row that heads the columns, if any. `titles` are above `opening`, which is the first of `rows`. */
export function headerOf(titles: Row[], opening: Row[], rows: Iterable<Row>): Row | undefined {
  const [title, [top, ...below]] = [titles.at(-1), opening];
  const usual = [...titles, ...opening].find(isUsualHeader);
  if (usual && !hasKin(usual, opening) && (usual.line <= top.line || !comesAgain(usual, opening))) return usual;
  if (title?.fields.length === top.fields.length && top.fields.some(isNumber) && !title.fields.some(isNumber)) {
    const isAlike = [',', ';', '\t'].some((mark) => title.text.includes(mark) && top.text.includes(mark));
    if (isAlike || twinsIn(title).length > 0 || title.fields.every(isHeading)) return title;
  }
  const isTable = below.filter(({ fields }) => fields.length === top.fields.length).length > below.length / 2;
  if (!isTable || top.fields.length < 2 || /^\s*[[({]/.test(top.text)) return undefined;
  // R and pandas number the rows, in a first column without a name.
  if (top.fields[0] === '' && below.every(({ fields }) => isNumber(fields[0])))
    return top.fields.length > 2 ? top : undefined;
  const areWords = top.fields.every((field) => field !== '' && !isNumber(field));
  const isEdge = top.fields.slice(0, 2).some(isNumber) || comesAgain(top, rows) || hasKin(top, below);
  return !isEdge && isHeader(top, below, areWords) ? top : undefined;
}

/** `source,target` and the like, which need no other evidence. */
export function isUsualHeader(row: Row): boolean {
  return twinsIn(row).some(({ isUsual }) => isUsual);
}

/** Of a first row whose names come nowhere else. Throws if nothing tells a header from an edge that stands alone. */
function isHeader(top: Row, below: Row[], areWords: boolean): boolean {
  const [ends, names] = [top.fields.slice(0, 2), below.flatMap(({ fields }) => fields.slice(0, 2))];
  const caseOf = (name: string): number => [/^\p{Ll}/u, /\p{Ll}/u].findIndex((form) => form.test(name));
  const isUnlike = (end: string): boolean =>
    names.every((name) => caseOf(name) !== caseOf(end) && wordOf(name) !== wordOf(end));
  const isCode = (end: string): boolean =>
    end.length <= 3 &&
    names.some((name) => name.length === end.length && caseOf(name) === caseOf(end) && caseOf(end) < 1);
  // A weight's column has a word on top, or there are too many columns for an edge.
  if (top.fields.length > 2 && areWords) return true;
  if (ends.some(isCode) && !ends.some(isUnlike) && !/^(?:uv|xy|ij)$/i.test(ends.join(''))) return false;
  if (areWords && (ends.every(isUnlike) || ends.some(isHeading) || twinsIn(top).some(({ rest }) => rest !== '')))
    return true;
  // With a number in a third column it is an edge. With marks in its names it is neither, as the caller finds.
  if (!areWords || [...ends, ...names].some((name) => /[,;:]/.test(name))) return false;
  const wayOut = 'Write "source" and "target" in place of a header, or on a line above an edge';
  throw new Misfit(
    top.line,
    `${quoted(top)} may be a header or an edge, since its names come nowhere else. ${wayOut}`,
    true,
  );
}

function comesAgain(row: Row, rows: Iterable<Row>): boolean {
  const words = new Set(row.fields.filter((field) => field !== '' && !isNumber(field)));
  for (const { text, fields } of rows) if (text !== row.text && fields.some((field) => words.has(field))) return true;
  return false;
}

/** Whether `Node 1,Node 2` is among other vertices called so, with no word to head a third column. */
function hasKin(row: Row, others: Row[]): boolean {
  const stems = row.fields.slice(0, 2).flatMap((field) => (stemOf(field) === field ? [] : stemOf(field)));
  const isKin = (name: string): boolean => stems.includes(stemOf(name));
  return (
    row.fields.slice(2).every(isNumber) && others.some(({ text, fields }) => text !== row.text && fields.some(isKin))
  );
}

/** The pairs of headings that are alike but for their side. `town1` and `town2` are none if there is a `town3`. */
function twinsIn({ fields }: Row): { columns: Columns; rest: string; isUsual: boolean }[] {
  const words = fields.slice(0, 100).map(wordOf);
  const [ones, others] = SIDES.map((marks) =>
    words.flatMap((word, at) => marks.flatMap((mark) => (mark.test(word) ? { at, rest: word.replace(mark, '') } : []))),
  );
  return ones.flatMap(({ at, rest }) => {
    const other = others.find((one) => one.rest === rest || (VERTEX.test(one.rest) && VERTEX.test(rest)));
    if (!other || words.includes(`${rest}3`) || words.includes(`${rest}c`)) return [];
    return {
      columns: [at, other.at] as Columns,
      rest,
      isUsual: VERTEX.test(rest) && words[at].length > 1 && words[other.at].length > 1,
    };
  });
}

/** The usual headings; or else the only pair of columns with twin headings or with names in common; or else the first two. */
export function endsUnder(header: Row, below: Row[]): Columns {
  const twins = twinsIn(header);
  const usual = twins.find(({ isUsual }) => isUsual);
  if (usual) return usual.columns;

  const columns = [...header.fields.keys()].slice(header.fields[0] === '' ? 1 : 0, 100);
  const valuesIn = (column: number): string[] => below.map(({ fields }) => fields[column]).filter(Boolean);
  const named = columns.filter((column) => !valuesIn(column).every(isNumber));
  const sharing = named.flatMap((one) =>
    named
      .filter((other) => one < other && valuesIn(one).some((name) => valuesIn(other).includes(name)))
      .map((other): Columns => [one, other]),
  );
  const pairs = new Map(
    [...sharing, ...twins.map(({ columns }) => columns)].map((pair) => [String(pair.toSorted()), pair]),
  );
  if (pairs.size === 1) return [...pairs.values()][0];

  const [one, other, ...rest] = columns;
  const isWeight = (column: number): boolean =>
    !named.includes(column) && (named.length === 2 || WEIGHT.test(header.fields[column]));
  if (pairs.size === 0 && other !== undefined && rest.length <= 1 && rest.every(isWeight)) return [one, other];
  throw new Misfit(
    header.line,
    `${quoted(header)} does not say which two columns are an edge's ends. Call them "source" and "target"`,
    true,
  );
}
