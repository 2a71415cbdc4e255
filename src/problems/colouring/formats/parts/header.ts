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
const WEIGHT = /^w$|weight|cost|dist|length|miles|km|value|count|time|capacity|rating|score/i;

const wordOf = (heading: string): string => heading.toLowerCase().replace(/[\s_.-]/g, '');
/** `Room ` of `Room 1`, and `node` of `nodeA`. */
const stemOf = (name: string): string => name.replace(/\d+$|(?<=[\s_-])\p{L}$|(?<=\p{Ll})\p{Lu}$/u, '');

/** The row that heads the columns, if any. `titles` are above `opening`, which is the first of `rows`. */
export function headerOf(titles: Row[], opening: Row[], rows: Iterable<Row>): Row | undefined {
  const usual = [...titles, ...opening].find((row) => isUsualHeader(row) && !hasKin(row, opening));
  if (usual) return usual;
  const [title, [top, ...below]] = [titles.at(-1), opening];
  if (title?.fields.length === top.fields.length && top.fields.some(isNumber) && !title.fields.some(isNumber)) {
    const isAlike = [',', ';', '\t'].some((mark) => title.text.includes(mark) && top.text.includes(mark));
    if (isAlike || twinsIn(title).length > 0) return title;
  }
  // R and pandas number the rows, in a first column without a name.
  if (top.fields[0] === '' && isNumber(below[0]?.fields[0])) return top;
  const isTable =
    !/^\s*[[({]/.test(top.text) &&
    top.fields.length > 1 &&
    below.filter(({ fields }) => fields.length === top.fields.length).length > below.length / 2;
  return isTable && !top.fields.slice(0, 2).some(isNumber) && isHeader(top, below, rows) ? top : undefined;
}

/** `source,target` and the like, which need no other evidence. */
export function isUsualHeader(row: Row): boolean {
  return twinsIn(row).some(({ isUsual }) => isUsual);
}

/** A first row of words is an edge if one comes again, and a header if it is unlike the rest. Otherwise it is refused. */
function isHeader(top: Row, below: Row[], rows: Iterable<Row>): boolean {
  const isOverNumbers = (field: string, column: number): boolean =>
    column > 1 && !isNumber(field) && below.every(({ fields }) => isNumber(fields[column]));
  if (top.fields.some(isOverNumbers) && !top.fields.some(isNumber)) return true;
  const words = top.fields.filter((field) => !isNumber(field));
  for (const { text, fields } of rows)
    if (text !== top.text && words.some((word) => fields.includes(word))) return false;
  if (hasKin(top, below)) return false;

  const names = below.flatMap(({ fields }) => fields.slice(0, 2));
  const kindOf = (name: string): number => [/^\p{Ll}/u, /\p{Ll}/u].findIndex((kind) => kind.test(name));
  const isUnlike = words.every((word) => names.every((name) => kindOf(name) !== kindOf(word)));
  const isCode = (word: string): boolean =>
    word.length <= 3 && kindOf(word) < 1 && names.some(({ length }) => length === word.length);
  if (!isUnlike && words.every(isCode) && !/^(?:uv|xy|ij)$/i.test(words.join(''))) return false;
  if (isUnlike || twinsIn(top).length > 0 || words.some((word) => HEADINGS.some((form) => form.test(wordOf(word)))))
    return true;
  // Such rows are no edges either, as the caller finds.
  if (words.length !== 2 || [...words, ...names].some((name) => /[,;:]/.test(name))) return false;
  const wayOut = 'Write "source" and "target" in place of a header, or on a line above an edge';
  throw new Misfit(
    top.line,
    `${quoted(top)} may be a header or an edge, since its names come nowhere else. ${wayOut}`,
    true,
  );
}

/** Whether `Node 1,Node 2` is among other vertices called so, with no word to head a third column. */
function hasKin(row: Row, others: Row[]): boolean {
  const stems = row.fields.slice(0, 2).flatMap((field) => (stemOf(field) === field ? [] : stemOf(field)));
  const isKin = (name: string): boolean => stems.includes(stemOf(name));
  return (
    row.fields.slice(2).every(isNumber) && others.some(({ text, fields }) => text !== row.text && fields.some(isKin))
  );
}

/** The pairs of headings that are alike but for their side. */
function twinsIn({ fields }: Row): { columns: Columns; isUsual: boolean }[] {
  const words = fields.slice(0, 100).map(wordOf);
  const [ones, others] = SIDES.map((marks) =>
    words.flatMap((word, column) =>
      marks
        .filter((mark) => mark.test(word))
        .map((mark) => ({ column, rest: word.replace(mark, '').replace(VERTEX, '') })),
    ),
  );
  return ones.flatMap((one) =>
    others
      .filter(({ rest }) => rest === one.rest)
      .map(({ column }) => ({
        columns: [one.column, column] as Columns,
        isUsual: one.rest === '' && words[column].length > 1,
      })),
  );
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
    !named.includes(column) && (named.length === 2 || WEIGHT.test(header.fields[column]) || header.fields[0] === '');
  if (pairs.size === 0 && other !== undefined && rest.length <= 1 && rest.every(isWeight)) return [one, other];
  throw new Misfit(
    header.line,
    `${quoted(header)} does not say which two columns are an edge's ends. Call them "source" and "target"`,
    true,
  );
}
