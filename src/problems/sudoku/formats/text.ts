// Plain text: every line holds puzzles as words, or is a row of a grid, or is a title or a note.
import type { Format, Reading, Text } from '../../../core/reader.js';
import { opensLikeJson } from '../../../sets/json.js';
import { eachLine } from '../../../sets/text.js';
import { Collector } from './parts/findings.js';
import { LineReader } from './parts/lines.js';
import type { Hints } from './parts/symbols.js';

export const plainText: Format = {
  name: 'text',
  about: 'puzzles as lines or grids',

  async read(text, reading, options) {
    if (opensLikeJson(text) && options.as !== this.name) return 'unproved';
    return (await readText(text, reading, options)).fit;
  },
};

export async function readText(text: Text, reading: Reading, hints: Hints): Promise<Collector> {
  const collector = new Collector(text.label, reading, hints);
  const reader = new LineReader(text.opening, hints, (finding) => collector.take(finding));
  await eachLine(text, reading, (line, number) => reader.read(line, number));
  const note = reading.done ? undefined : reader.end();
  if (note) reading.warn(`${text.label}: ${note}`);
  collector.end();
  return collector;
}
