// From the text of `--param` to parameters.
import { UsageError } from '../core/errors.js';
import type { Params, ParamValue } from '../core/setting.js';

/** Far more than a run takes. It only keeps a huge range from being spelt out. */
const LONGEST_RANGE = 100_000;

export function paramsOf(texts: string[]): Params | undefined {
  const params = new Map<string, ParamValue[]>();
  for (const text of texts) {
    const [, name, list = ''] = /^\s*([a-z]\w*)\s*=(.*)$/is.exec(text) ?? [];
    const parts = list.split(',').map((part) => part.trim());
    if (parts.includes(''))
      throw new UsageError(`--param takes NAME=VALUES, as in k=1..4 or order=up,down, not "${text}".`);
    params.set(name, [...new Set([...(params.get(name) ?? []), ...parts.flatMap(valuesOf)])]);
  }
  return params.size > 0 ? Object.fromEntries(params) : undefined;
}

function valuesOf(part: string): ParamValue[] {
  const [, from, to] = /^(-?[\d.]*\d)\.\.(-?\.?\d[\d.]*)$/.exec(part) ?? [];
  if (!from) return [singleValue(part)];
  const [first, last] = [Number(from), Number(to)];
  if (!Number.isInteger(first) || !Number.isInteger(last) || first > last) {
    throw new UsageError(`--param takes a rising range of whole numbers, not ${part}. List other values with commas.`);
  }
  if (last - first > LONGEST_RANGE) throw new UsageError(`--param ${part} makes too many settings.`);
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

/** As text, "false" would pass a solver's `if`. */
function singleValue(text: string): ParamValue {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(text) ? Number(text) : text;
}
