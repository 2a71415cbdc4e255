// The kinds of value that options take: what the library is given, and how a flag writes it.

import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import { UsageError } from '../core/errors.js';
import { MAX_SIZE } from '../core/option.js';
import type { Params, ParamValue } from '../core/setting.js';
import { withCommas } from '../text/words.js';
import { type Kind, TEXT } from './check.js';

const NODE_UNITS = { '': 1, k: 1e3, m: 1e6, g: 1e9, b: 1e9 };
const BYTE_UNITS = {
  kb: 2 ** 10,
  k: 2 ** 10,
  mb: 2 ** 20,
  m: 2 ** 20,
  mib: 2 ** 20,
  gb: 2 ** 30,
  g: 2 ** 30,
  gib: 2 ** 30,
};
const TIME_UNITS = { ms: 1, '': 1000, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };

const wholeIn = (text: string): number => (/^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN);

export function wholeFrom(least: number, most = Infinity): Kind<number> {
  const takes = `a whole number from ${withCommas(least)}${most < Infinity ? ` to ${withCommas(most)}` : ''}`;
  return { schema: z.int().check(z.gte(least), z.lte(most)), takes, read: wholeIn };
}

export const COUNT: Kind<number> = wholeFrom(1);

export const LIMIT: Kind<number> = {
  schema: z.union([COUNT.schema, z.literal(Infinity)]),
  takes: `${COUNT.takes}, or Infinity`,
  written: `${COUNT.takes}, or never`,
  read: (text) => (text === 'never' ? Infinity : wholeIn(text)),
};

export const NODES: Kind<number> = {
  ...LIMIT,
  written: 'a number such as 5000, 200k or 10M, or none',
  read: (text) => amount(text, NODE_UNITS),
};

export const BYTES: Kind<number> = {
  ...wholeFrom(2 ** 20),
  written: 'a size such as 512MB or 2GB',
  read: (text) => amount(text, BYTE_UNITS),
};

/** In milliseconds. */
export const TIME: Kind<number> = {
  schema: z.number().check(z.gte(0)),
  takes: 'a number from 0',
  written: 'a time such as 500ms or 2s',
  read: (text) => amount(text, TIME_UNITS),
};

/** A number with one of `units`, or `none` for Infinity. */
function amount(text: string, units: Record<string, number>): number {
  const typed = text.trim().toLowerCase();
  if (typed === 'none') return Infinity;
  const [, digits, unit] = /^(\d+(?:[,_]\d{3})*(?:\.\d+)?(?:e\d+)?) ?([a-z]*)$/.exec(typed) ?? [];
  const value = Math.round(Number(digits?.replace(/[,_]/g, '')) * units[unit]);
  return Number.isSafeInteger(value) ? value : Number.NaN;
}

/** As a fraction. */
export const PERCENTAGE: Kind<number> = {
  schema: z.number().check(z.gt(0), z.lt(1)),
  takes: 'a fraction between 0 and 1',
  written: 'a percentage, as in 1%',
  read: (text) => (/^\s*(0|(\d+\.?\d*|\.\d+) ?%)\s*$/.test(text) ? Number.parseFloat(text) / 100 : Number.NaN),
};

/** `index` counts from 1. */
export const SHARE: Kind<{ index: number; of: number }> = {
  schema: z.object({ index: COUNT.schema, of: COUNT.schema }).check(z.refine(({ index, of }) => index <= of)),
  takes: 'a share from 1 to the number of shares',
  written: 'K/N with a whole K from 1 to N, as in 2/8',
  read(text) {
    const [, index, of] = /^(\d+)\/(\d+)$/.exec(text.trim()) ?? [];
    return { index: Number(index), of: Number(of) };
  },
};

/** They are kept in ascending order, without repeats. */
export function sizesUpTo(most: number): Kind<number[]> {
  const takes = `numbers from 1 to ${withCommas(most)}`;
  return {
    schema: z.array(wholeFrom(1, most).schema).check(z.minLength(1)),
    takes,
    written: `${takes}, as in 8, 4..14 or 8,10,12`,
    read: ranges,
    refine: (sizes) => [...new Set(sizes)].sort((one, other) => one - other),
  };
}

/** `8`, `4..14` or `4..6,10`. */
function ranges(text: string, flag: string): number[] {
  return text.split(',').flatMap((part) => {
    const [, from, to = from] = /^(\d+)(?:\.\.(\d+))?$/.exec(part.trim()) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (first > last) throw new UsageError(`--${flag} ${first}..${last} runs backwards. Write ${last}..${first}.`);
    return last <= MAX_SIZE ? Array.from({ length: last - first + 1 }, (_, step) => first + step) : last;
  });
}

export const NAMES: Kind<string[]> = {
  schema: z.array(TEXT.schema),
  takes: 'a list of names or paths',
  gather(lists) {
    const words = lists.flatMap((list) => (existsSync(list) ? list : list.split(',').map((word) => word.trim())));
    if (!words.some(Boolean)) throw new UsageError('--solvers needs a name or a path.');
    return words.filter(Boolean);
  },
};

export const PROGRAMS: Kind<{ name: string; command: string }[]> = {
  schema: z.array(z.object({ name: TEXT.schema, command: TEXT.schema })),
  takes: 'a list of { name, command }',
  gather: (texts) => texts.map(programOf),
};

function programOf(text: string): { name: string; command: string } {
  const [, name, command] = /^\s*([^=]*[^=\s])\s*=\s*(\S.*)$/s.exec(text) ?? [];
  // The = of a flag, as in "./solver --depth=3", does not end a name.
  if (name && !/\s-/.test(name)) return { name, command };
  throw new UsageError(`--exec takes "NAME=COMMAND", as in --exec "mine=${text.replace(/^=|=$/, '') || './solver'}".`);
}

export const PARAMS: Kind<Params> = {
  schema: z.record(
    z.string().check(z.regex(/^[a-z]\w*$/i)),
    z.array(z.union([TEXT.schema, z.number(), z.boolean()])).check(
      z.minLength(1),
      z.refine((values) => new Set(values.map(String)).size === values.length),
    ),
  ),
  takes: 'an object with a list of numbers, words or booleans for each parameter',
  gather: paramsOf,
};

function paramsOf(texts: string[]): Params {
  const params = new Map<string, ParamValue[]>();
  for (const text of texts) {
    const [, name, list = ''] = /^\s*([a-z]\w*)\s*=(.*)$/is.exec(text) ?? [];
    const parts = list.split(',').map((part) => part.trim());
    if (parts.includes(''))
      throw new UsageError(`--param takes NAME=VALUES, as in k=1..4 or order=up,down, not "${text}".`);
    params.set(name, [...new Set([...(params.get(name) ?? []), ...parts.flatMap(valuesOf)])]);
  }
  return Object.fromEntries(params);
}

function valuesOf(part: string): ParamValue[] {
  const [, from, to] = /^(-?[\d.]*\d)\.\.(-?\.?\d[\d.]*)$/.exec(part) ?? [];
  if (!from) return [singleValue(part)];
  const [first, last] = [Number(from), Number(to)];
  if (!Number.isInteger(first) || !Number.isInteger(last) || first > last) {
    throw new UsageError(`--param takes a rising range of whole numbers, not ${part}. List other values with commas.`);
  }
  if (last - first > MAX_SIZE) throw new UsageError(`--param ${part} makes too many settings.`);
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

/** As text, "false" would pass a solver's `if`. */
function singleValue(text: string): ParamValue {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(text) ? Number(text) : text;
}
