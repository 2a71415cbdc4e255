import type { Notation } from '../../../core/reader.js';

export const notation: Notation = {
  isPasted: (argument) => /^\s*\{/.test(argument),
  formats: async () => [(await import('./projects.js')).projects],
  instanceExtension: '.json',
  isExtensionShared: true,
};
