import type { Notation } from '../../../core/reader.js';

export const notation: Notation = {
  isPasted: (argument) => /^\d+\s[\d\s-]*$|\bp\s+cnf\s/.test(argument),
  formats: async () => (await import('./index.js')).FORMATS,
  instanceExtension: '.cnf',
};
