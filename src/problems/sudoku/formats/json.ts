// JSON, whole or a value on each line: puzzles at any depth, under keys that are named like a table's columns.
import type { Format } from '../../../core/reader.js';
import { isJson, isJsonLines, jsonOf, parseJson } from '../../../sets/json.js';
import { eachLine } from '../../../sets/text.js';
import { Collector } from './parts/findings.js';
import { findInJson } from './parts/json-values.js';

export const json: Format = {
  name: 'json',
  about: 'puzzles in JSON',
  hasSignature: isJson,
  isWhole: true,

  async read(text, reading, options) {
    const collector = new Collector(text.label, reading, options);
    for (const finding of findInJson(await jsonOf(text), '$', options)) collector.take(finding);
    return collector.end();
  },
};

export const jsonLines: Format = {
  name: 'json-lines',
  about: 'puzzles in JSON Lines',
  hasSignature: isJsonLines,

  async read(text, reading, options) {
    const collector = new Collector(text.label, reading, options);
    await eachLine(text, reading, (line, place) => {
      if (line.trim() === '') return;
      const parsed = parseJson(line);
      const findings = 'value' in parsed ? findInJson(parsed.value, '$', options) : [parsed];
      if (findings.length === 0) collector.take({ place, ignored: line });
      for (const finding of findings) collector.take({ ...finding, place });
    });
    return collector.end();
  },
};
