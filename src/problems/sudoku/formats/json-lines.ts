// JSON Lines: every line is an object that holds puzzles as a file of JSON would.
import { type Format, Misfit } from '../../../core/reader.js';
import { opensWithKey, parseJson } from '../../../sets/json.js';
import { eachLine } from '../../../sets/text.js';
import { Collector } from './parts/findings.js';
import { findInJson } from './parts/json-values.js';

export const jsonLines: Format = {
  name: 'json-lines',
  about: 'puzzles in JSON Lines',

  async read(text, reading, options) {
    const hasObjectLines = opensWithKey(text.opening) && /^\s*\{.*\}\s*[\r\n]\s*\{/.test(text.opening);
    if (!hasObjectLines && !options.as) throw new Misfit(undefined, 'it does not open with an object on each line');
    const collector = new Collector(text.label, reading, options);
    await eachLine(text, reading, (line, place) => {
      if (line.trim() === '') return;
      const parsed = parseJson(line);
      const findings = 'value' in parsed ? findInJson(parsed.value, '$', options) : [parsed];
      if (findings.length === 0) collector.take({ place, ignored: line });
      for (const finding of findings) collector.take({ ...finding, place });
    });
    collector.end();
    return 'proved';
  },
};
