// Edges that are written as pairs, perhaps several on a line: `1-2 2-3`, `("A", "B")` or `WA -- NT`.
import { Misfit } from '../../../../core/reader.js';
import type { Row } from '../../../../sets/delimited.js';
import type { Line } from '../../../../sets/text.js';
import { rowsOf } from './rows.js';
import type { Sheet } from './sheet.js';

const END = `(\\d+|"[^"]*"|'[^']*'|\\p{L}[\\p{L}\\d_]*)`;
const BRACKETED = `[([{]\\s*${END}\\s*,\\s*${END}\\s*(?:,\\s*(-?[\\d.]+)\\s*)?[)\\]}]`;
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
export function* edgeRowsOf({ opening, body }: Sheet): Generator<Row, void> {
  // Unless most lines have a dash, it is part of a name.
  const isDashed = opening.filter(dashedNamesIn).length > opening.length / 2;
  if (!isDashed && !opening.some(pairsIn)) return yield* rowsOf(body());
  for (const line of body()) {
    const pairs = (isDashed && dashedNamesIn(line)) || pairsIn(line);
    yield* pairs?.map((fields) => ({ ...line, fields })) ?? rowsOf([line]);
  }
}

/** Pairs are edges one to a line, or as the items of one list. Lines or brackets that group them make them vertices. */
export function refusePairsAsVertices(opening: Line[]): void {
  const crowded = opening.filter((line) => Number(pairsIn(line)?.length) > 1);
  if (crowded.length === 0) return;
  const text = opening.map((line) => line.text).join('\n');
  const isNested = Number(text.match(/[([{](?=\s*[([{])/g)?.length) > 1;
  const isUnbroken = opening.slice(0, -1).every((line) => /[,;]\s*$/.test(line.text));
  const areGrouped = /[([{]/.test(crowded[0].text) || opening.every((line) => pairsIn(line)?.length === 2);
  if (!isNested && (isUnbroken || !areGrouped)) return;
  const wayOut = 'Give each edge a line, and each vertex a plain name or one in quotes, as in "(1, 2)" "(1, 3)"';
  throw new Misfit(
    crowded[0].line,
    `these pairs may be edges, or vertices such as the points of a grid. ${wayOut}`,
    true,
  );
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
