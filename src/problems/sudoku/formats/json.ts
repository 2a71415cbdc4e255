// JSON: puzzles as strings, flat arrays or matrices at any depth, under keys that are named like a table's columns.
import { type Format, Misfit } from '../../../core/reader.js';
import { jsonOf, opensLikeJson, opensWithKey } from '../../../sets/json.js';
import { contentOf, textOf } from '../../../sets/text.js';
import { Collector } from './parts/findings.js';
import { findInJson } from './parts/json-values.js';
import { readText } from './text.js';

export const json: Format = {
  name: 'json',
  about: 'puzzles in JSON',
  isWhole: true,

  async read(text, reading, options) {
    const parsed = await jsonOf(text);
    if ('value' in parsed) {
      const collector = new Collector(text.label, reading, options);
      for (const finding of findInJson(parsed.value, '$', options)) collector.take(finding);
      collector.end();
      return collector.fit === 'plain' ? 'proved' : collector.fit;
    }
    // An array that is not quite JSON is source code, which is read as the text that it is.
    if (opensLikeJson(text) && !opensWithKey(text.opening)) {
      const { isEmpty, fit } = await readText(textOf(text.label, await contentOf(text)), reading, options);
      if (!isEmpty) return fit;
    }
    throw new Misfit(opensLikeJson(text) ? 1 : undefined, parsed.cause, opensWithKey(text.opening));
  },
};
