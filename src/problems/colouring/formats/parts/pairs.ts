// Edges that are written as pairs, perhaps several on a line: `1-2 2-3`, `("A", "B")` or `WA -- NT`.

import { Misfit } from '../../../../core/reader.js';
import { type Row, rowsOf } from '../../../../sets/delimited.js';
import type { Line } from '../../../../sets/text.js';

const END = `(\\d+|"[^"]*"|'[^']*'|\\p{L}[\\p{L}\\d_]*)`;
const BRACKETED = `[([{]\\s*${END}(?:\\s*,\\s*|\\s+)${END}\\s*(?:,\\s*(-?[\\d.]+)\\s*)?[)\\]}]`;
const DASHED_NUMBERS = '(?<!\\d)(\\d+)(?:[-–]|\\s+[-–]\\s+|\\s*-[\\->]\\s*)(\\d+)';
const PAIR = new RegExp(`${BRACKETED}|${DASHED_NUMBERS}`, 'gu');
/** What may stand around and between pairs. */
const PUNCTUATION = /^[\s,;()[\]{}]*$/;
/** `WA-NT`, `WA -- NT`, `WA -> NT` or `New York - New Jersey`. */
const DASHED_NAMES = [
  /^(\p{L}[^\s–,;-]*) ?(?:-[->]?|[–→]) ?(\p{L}[^\s–,;-]*)[,;]?$/u,
  /^(\p{L}(?:(?! [–-])[^,;\t])*) (?:-[->]?|[–→]) (\p{L}(?:(?! [–-])[^,;\t])*)[,;]?$/u,
];

/** A row for each edge, whether or not the file has pairs. */
export function* edgeRowsOf({ opening, body }: { opening: Line[]; body(): Iterable<Line> }): Generator<Row, void> {
  // Unless most lines have a dash, it is part of a name.
  const isDashed = opening.filter(dashedNamesIn).length > opening.length / 2;
  if (!isDashed && !opening.some(pairsIn)) return yield* rowsOf(body());
  const others: Line[] = [];
  for (const line of body()) {
    const pairs = (isDashed && dashedNamesIn(line)) || pairsIn(line);
    if (!pairs) others.push(line);
    else
      yield* [...(others.length > 0 ? rowsOf(others.splice(0)) : []), ...pairs.map((fields) => ({ ...line, fields }))];
  }
  yield* rowsOf(others);
}

/** Pairs are vertices if brackets group them. Unless they are the items of one list, so may lines. */
export function refusePairsAsVertices(opening: Line[]): void {
  const rows = opening.map((line) => pairsIn(line)?.map(String) ?? []);
  const crowded = opening.find((_, at) => rows[at].length > 1);
  if (!crowded) return;
  const isNested = opening.flatMap(({ text }) => text.match(/[([{](?=\s*[([{])/g) ?? []).length > 1;
  const isOneList = opening.slice(0, -1).every(({ text }) => /[,;]$/.test(text.trimEnd()));
  const comeAgain = new Set(rows.flat()).size < rows.flat().length;
  const areTwoALine = /[([{]/.test(crowded.text) && rows.every(({ length }) => length === 2);
  if (!isNested && (isOneList || !(comeAgain || areTwoALine))) return;
  const wayOut = 'Give each edge a line, and each vertex a plain name or one in quotes, as in "(1, 2)" "(1, 3)"';
  throw new Misfit(crowded.line, `these pairs may be edges, or vertices such as the points of a grid. ${wayOut}`, true);
}

function pairsIn({ text }: Line): string[][] | undefined {
  if (!/[-–([{]/.test(text) || !PUNCTUATION.test(text.replace(PAIR, ''))) return undefined;
  return Array.from(text.matchAll(PAIR), ([, ...ends]) =>
    ends.filter(Boolean).map((end) => end.replace(/^["']|["']$/g, '')),
  );
}

function dashedNamesIn({ text }: Line): string[][] | undefined {
  const spaced = text.trim().replace(/\s+/g, ' ');
  const names = DASHED_NAMES.map((form) => form.exec(spaced)?.slice(1)).find(Boolean);
  return names && [names];
}
