// Whether a list of edges has a header, and which two of its columns are the ends.

import { Misfit } from '../../../../core/reader.js';
import { isNumber, type Row } from '../../../../sets/delimited.js';
import { quoted } from '../../../../sets/text.js';

type Columns = [number, number];

/** What sets the heading of one end off from that of the other, before or after what they share: `from_id`, `town2`. */
const SIDES = [
  [/^(?:source|src|from|start|tail|origin)/, /(?:source|src|from|[1aui])$/],
  [/^(?:target|dst|dest(?:ination)?|to|end|head)/, /(?:target|dst|to|[2bvj])$/],
];
const VERTEX = /^(?:node|vertex)?(?:id)?$/;
/** Words that head a column, and hardly name a vertex. */
const NOUN =
  'country|county|state|region|city|town|person|friend|employee|student|course|exam|node|vertex|parent|border';
const HEADING = new RegExp(`neighbou?r|adjacen|^(?:${NOUN})?(?:id|code|name)?$`);
const WEIGHT = /^[wc]$|weight|cost|dist|length|miles|km|value|count|time|capacity|rating|score/i;

const wordOf = (heading: string): string => heading.toLowerCase().replace(/[\s_.-]/g, '');
const isHeading = (field: string): boolean => HEADING.test(wordOf(field));
/** `Room ` of `Room 1`, and `node` of `nodeA`. */
const stemOf = (name: string): string => name.replace(/(?<!\d)\d+$|(?<=[\s_-])\p{L}$|(?<=\p{Ll})\p{Lu}$/u, '');

/** The row that heads the columns, if any. `titles` are above `opening`, which is the first of `rows`. */
export function headerOf(titles: Row[], opening: Row[], rows: Iterable<Row>): Row | undefined {
  const [title, [top, ...below]] = [titles.at(-1), opening];
  const usual = [...titles, ...opening].find(isUsualHeader);
  const isAmongEdges = ({ line }: Row): boolean =>
    line > top.line && opening.some((row) => row.line <= line && comesAgain(row, opening));
  if (usual && !hasNamesakes(usual, opening) && !isAmongEdges(usual)) return usual;
  if (title && top.fields.some(isNumber) && !title.fields.some(isNumber)) {
    const isAlike = [',', ';', '\t'].some((mark) => title.text.includes(mark) && top.text.includes(mark));
    const spare = top.fields.length - title.fields.length;
    if (spare === 0 && (isAlike || title.fields.every(isHeading))) return title;
    if ((spare === 0 || spare === 1) && twinsIn(title).length > 0) return title;
  }
  const isTable = below.filter(({ fields }) => fields.length === top.fields.length).length > below.length / 2;
  if (!isTable || top.fields.length < 2 || /^\s*[[({]/.test(top.text)) return undefined;
  // R and pandas number the rows, in a first column without a name.
  if (top.fields[0] === '' && below.every(({ fields }) => isNumber(fields[0])))
    return top.fields.length > 2 ? top : undefined;
  const areWords = top.fields.every((field) => field !== '' && !isNumber(field));
  const isEdge = top.fields.slice(0, 2).some(isNumber) || comesAgain(top, rows) || hasNamesakes(top, below);
  return !isEdge && isHeader(top, below, areWords) ? top : undefined;
}

/** `source,target` and the like, which need no other evidence. */
export function isUsualHeader(row: Row): boolean {
  return twinsIn(row).some(({ isUsual }) => isUsual);
}

/** Of a first row whose names come nowhere else. Throws if nothing tells a header from an edge that stands alone. */
function isHeader(top: Row, below: Row[], areWords: boolean): boolean {
  const [ends, names] = [top.fields.slice(0, 2), below.flatMap(({ fields }) => fields.slice(0, 2))];
  const isOverNumbers = top.fields.some((_, at) => below.every(({ fields }) => isNumber(fields[at])));
  // Small letters above capitalised names, or above codes in capitals.
  const isUnlike = [/^\P{Lu}*$/u, /\p{Ll}/u].some(
    (form) => ends.every((end) => form.test(end)) && !names.some((name) => form.test(name)),
  );
  const isTwin = twinsIn(top).some(({ rest }) => /\D$/.test(rest));
  const hasLookAlike = names.some((name) => ends.map(wordOf).includes(wordOf(name)));
  if (areWords && !hasLookAlike && (isOverNumbers || isUnlike || isTwin || ends.some(isHeading))) return true;
  const formOf = (name: string): string => name.replace(/[A-Z]/g, 'A').replace(/^[a-h]$/, 'a');
  const areCodes =
    ends.every((end) => /^(?:A{1,3}|a)$/.test(formOf(end))) &&
    names.some((name) => ends.map(formOf).includes(formOf(name)));
  if (areCodes || top.fields.length > 2) return false;
  // With marks in its names it is neither, as the caller finds.
  if ([...ends, ...names].some((name) => /[,;:]/.test(name))) return false;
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
function hasNamesakes(row: Row, others: Row[]): boolean {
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
  // Behind other names, such a pair may be what the ends have, as `age1` and `age2` are.
  const [only] = pairs.values();
  const isInFront = (column: number): boolean =>
    column === 0 || (column === 1 && (!named.includes(0) || isHeading(header.fields[0])));
  if (pairs.size === 1 && isInFront(Math.min(...only))) return only;

  const [one, other, ...rest] = columns;
  const isWeight = (column: number): boolean =>
    !named.includes(column) && (named.length === 2 || WEIGHT.test(header.fields[column]));
  const lacksEnd =
    other === undefined ||
    (!named.includes(other) && /^(?:weight|cost|distance|miles|km)$/i.test(header.fields[other]));
  if (pairs.size === 0 && !lacksEnd && rest.length <= 1 && rest.every(isWeight)) return [one, other];
  const wayOut = 'Call them "source" and "target". Exam lists need no header, and a colon after each name';
  throw new Misfit(header.line, `${quoted(header)} does not say which two columns are an edge's ends. ${wayOut}`, true);
}
