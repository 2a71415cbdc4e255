import type { Notation } from '../../../core/reader.js';

export const notation: Notation = {
  // Several lines, or too many digits and blanks for a word, unless it ends like a file's name.
  isPasted: (argument) =>
    argument.includes('\n') ||
    (argument.replace(/[^\d.*_?xX-]/g, '').length >= Math.max(12, argument.replace(/[\W_]/g, '').length / 2) &&
      !/\.[a-z]*[a-wyz][a-z]+$/.test(argument)),
  formats: async () => (await import('./index.js')).FORMATS,
};
