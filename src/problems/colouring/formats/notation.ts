import type { Notation } from '../../../core/reader.js';

const PASTED = [
  /\n/,
  // The one-line form.
  /^(?:[^:]+:\s*)?\d+\s+\d+(?:\s+\d+-\d+(?!\S)|\s+count=|$)/,
  // Pairs of numbers.
  /^[\s([{]*\d+[\s,-]+\d[\d\s,;()[\]{}-]*$/,
  // DIMACS, DOT or JSON.
  /^[pe]\s+(?:[a-z]{2,}\s+)?\d+\s+\d|^(?:strict\s+)?(?:di)?graph\b.*\{|^[[{].*["'].*[\]}]$/i,
];

export const notation: Notation = {
  isPasted: (argument) => PASTED.some((form) => form.test(argument)),
  formats: async () => (await import('./index.js')).FORMATS,
};
