// Text and figures as people read them.

/** Users' text on one line, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]+/gu, ' ');
}

/** The length of the longest, or 0. */
export function longestOf(items: { length: number }[]): number {
  return items.reduce((most, { length }) => Math.max(most, length), 0);
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** `1,465`. `toLocaleString` first loads the locale's data, which would add a fifth to the start of a process. */
export function withCommas(count: number): string {
  return Number.isSafeInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ',') : count.toLocaleString('en-US');
}

/** `1 puzzle`, `1,465 puzzles`. */
export function plural(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Ends a message with a full stop, unless its author has already ended it. */
export function withFullStop(message: string): string {
  return /[.!?…]$/.test(message) ? message : `${message}.`;
}

/** `a, b and c` */
export function list(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

/** Those that there are, as one paragraph. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

const formats = new Map<string, Intl.NumberFormat>();

/** `toLocaleString` would make a new format for each number, which takes most of the time of a table. */
function formatted(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat('en-US', options);
  formats.set(key, format);
  return format.format(value);
}

export function significant(value: number, digits = 3): string {
  return formatted(value, { maximumSignificantDigits: digits, minimumSignificantDigits: digits });
}

/** Exact up to a billion, since node counts are exact. A small mean keeps one decimal. */
export function formatCount(count: number): string {
  if (count >= 1e9) return formatted(count, { notation: 'compact', maximumSignificantDigits: 4 });
  return formatted(count, { maximumFractionDigits: count < 100 ? 1 : 0 });
}

const TIME_UNITS: [unit: string, ns: number][] = [
  ['s', 1e9],
  ['ms', 1e6],
  ['µs', 1e3],
];

export function formatNs(ns: number): string {
  const rounded = Number(ns.toPrecision(3));
  const [unit, scale] = TIME_UNITS.find(([, scale]) => rounded >= scale) ?? ['ns', 1];
  return `${significant(rounded / scale)} ${unit}`;
}

/** A rough length of time: `40 s`, `12 min`, `3 days`. */
export function formatSeconds(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} min`;
  if (seconds < 2 * 86_400) return `${Math.round(seconds / 3600)} h`;
  return `${formatCount(Math.round(seconds / 86_400))} days`;
}

export function formatFactor(factor: number): string {
  return `${significant(factor)}x`;
}

/** In megabytes of 2^20 bytes, as `--max-memory` counts them. */
export function formatBytes(bytes: number): string {
  return `${withCommas(Math.round(bytes / 2 ** 20))} MB`;
}
