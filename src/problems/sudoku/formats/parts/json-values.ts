// Puzzles anywhere in a JSON value. Its strings and arrays become lines, so the rules are those of text.

import { SIZES } from '../../grid.js';
import { countIn, ROUNDED_CAUSE, type Role, roleOf } from './columns.js';
import type { Damage, Found } from './findings.js';
import { LineReader } from './lines.js';
import { isPencilled, PENCIL_CAUSE } from './pencil-marks.js';
import { MAX_ROW_WIDTH } from './rows.js';
import { type Hints, isCell } from './symbols.js';

const MAX_DEPTH = 32;
/** Of two programs that write such objects, one puts the rows outside and the other the columns. */
const INDEXED_CAUSE = 'a grid keyed by index does not say which are its rows. Save it as an array of rows';

type InJson = Found | Damage;

/** `path` says where the value is, as in `$.puzzles[3]`. */
export function findInJson(value: unknown, path: string, hints: Hints, depth = 0): InJson[] {
  if (depth > MAX_DEPTH) return [{ place: path, cause: `nested more than ${MAX_DEPTH} deep` }];
  if (typeof value === 'number' && value >= 1e30) return [{ place: path, cause: ROUNDED_CAUSE }];
  const line = lineOf(value);
  if (line !== undefined && (!Array.isArray(value) || value.every(isCellValue))) {
    return findInLines(line.split(/\r?\n/), () => path, hints);
  }
  if (Array.isArray(value)) {
    if (isPencilledArray(value)) return [{ place: path, cause: PENCIL_CAUSE }];
    const lines = value.map(lineOf);
    // An array of strings can be a grid's rows, but so can each of several such arrays.
    const isFlat = (item: unknown): boolean => !Array.isArray(item) || item.every(isCellValue) || item.length < 4;
    if (value.every(isFlat) && lines.every((text): text is string => text !== undefined && !text.includes('\n'))) {
      return findInLines(lines, (index) => `${path}[${index}]`, hints);
    }
    return value.flatMap((item, index) => findInJson(item, `${path}[${index}]`, hints, depth + 1));
  }
  return typeof value === 'object' && value !== null ? findInObject(Object.entries(value), path, hints, depth) : [];
}

/** A row, or a whole grid, whose cells are lists of candidates. */
function isPencilledArray(items: unknown[]): boolean {
  const isDigits = (item: unknown): boolean => [item].flat().every((digit) => typeof digit === 'number');
  return items.length <= 81 && items.some(Array.isArray) && items.every(isDigits) && isPencilled(JSON.stringify(items));
}

/** An object whose keys are numbers, and whose values are a grid's rows or cells. */
function isIndexedGrid(entries: [string, unknown][]): boolean {
  if (!entries.every(([key]) => /^\d+$/.test(key))) return false;
  const cellsIn = (item: unknown): unknown[] => Object.values(item ?? {}).filter(isCellValue);
  if (entries.length === 81) return entries.every(([, item]) => isCellValue(item));
  return SIZES.includes(entries.length) && entries.every(([, item]) => cellsIn(item).length === entries.length);
}

function findInObject(entries: [string, unknown][], path: string, hints: Hints, depth: number): InJson[] {
  if (isIndexedGrid(entries)) return [{ place: path, cause: INDEXED_CAUSE }];
  const fields = entries.map(([key, value]) => ({ key, value, role: roleOf(key) }));
  const withRole = (...roles: (Role | undefined)[]): typeof fields => fields.filter(({ role }) => roles.includes(role));
  const search = ({ key, value }: (typeof fields)[number]): InJson[] =>
    findInJson(value, `${path}.${key}`, hints, depth + 1);

  // Beside its givens, a saved game's `board` is how far the player has got.
  const givens = fields.filter(({ key }) => /^(?:given|initial|original)/i.test(key)).flatMap(search);
  let findings = givens.some((finding) => 'cells' in finding) ? givens : withRole('puzzle').flatMap(search);
  if (findings.length === 0) {
    // Under any other key, something short that is no puzzle is some other data. A key may be its puzzle's name.
    const others = withRole(undefined).map((field) => {
      const isShort = (lineOf(field.value)?.replaceAll(' ', '').length ?? Infinity) <= MAX_ROW_WIDTH;
      return { key: field.key, found: search(field).filter((finding) => !(isShort && 'cause' in finding)) };
    });
    const holders = others.filter(({ found }) => found.length > 0);
    findings = holders.flatMap(({ key, found }) =>
      holders.length > 1 && found.length === 1 ? [{ ...found[0], name: (found[0] as Found).name ?? key }] : found,
    );
  }
  const solutions = withRole('solution').flatMap(search);
  const [only] = findings;
  if (!only && withRole('puzzle').some(({ value }) => value === null || value === '' || solutions.length > 0)) {
    return [{ place: path, cause: `no puzzle under "${withRole('puzzle')[0].key}"` }];
  }
  if (findings.length !== 1 || 'cause' in only) return findings;

  const name = [...withRole('name'), ...withRole('id')].find(({ value }) =>
    ['string', 'number'].includes(typeof value),
  );
  const counts = withRole('count', 'solution').map(({ key, value }) =>
    countIn(isScalar(value) ? String(value ?? '').trim() : '', key),
  );
  // Beside a list, a bare `count` is the length of the list.
  const isListed = only.place.toString().slice(path.length).includes('[') && withRole('solution').length === 0;
  const count = counts.find((text) => text !== undefined);
  return [
    {
      ...only,
      name: name ? String(name.value) : only.name,
      count: only.count ?? (isListed && fields.some(({ key }) => key === 'count') ? undefined : count),
      solution: only.solution ?? solutions.find((finding) => 'cells' in finding)?.cells,
    },
  ];
}

function findInLines(lines: string[], placeOf: (index: number) => string, hints: Hints): InJson[] {
  const findings: InJson[] = [];
  const reader = new LineReader(hints, (finding) => {
    // JSON holds much text that is not meant as a puzzle.
    if (!('ignored' in finding)) findings.push({ ...finding, place: placeOf(Number(finding.place) - 1) });
  });
  for (const [index, line] of lines.entries()) reader.read(line, index + 1);
  reader.flush();
  return findings;
}

function isScalar(value: unknown): boolean {
  return value === null || typeof value !== 'object';
}

function isCellValue(value: unknown): boolean {
  return isScalar(value) && (typeof value !== 'string' || isCell(value.trim()));
}

/** A string, or an array of scalars, as a line of text. */
function lineOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (!Array.isArray(value) || !value.every(isScalar)) return undefined;
  return value.map((cell) => String(cell ?? '').trim() || '.').join(' ');
}
