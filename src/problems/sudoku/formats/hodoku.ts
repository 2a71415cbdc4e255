// HoDoKu's library: a line is `:TECHNIQUE:DIGITS:PUZZLE:...`, with `+` before each digit that a player has placed.
import type { Format } from '../../../core/reader.js';
import { eachLine } from '../../../sets/text.js';
import { Collector } from './parts/findings.js';

const ENTRY = /^(?::[\w-]+:\w*:)?([\d.+]{36,})(?::([^:]*).*)?$/;
const LIBRARY_LINE = /^[ \t]*(?::[\w-]+:\w*:[\d.+]{36}|(?=[\d.+]{82})[\d.]*\+[1-9])/m;
const PLACED = /\+(?=[1-9])/g;

export const hodoku: Format = {
  name: 'hodoku',
  about: "HoDoKu's library lines",
  hasSignature: ({ opening }) => LIBRARY_LINE.test(opening),

  async read(text, reading, options) {
    const collector = new Collector(text.label, reading, options);
    const said = new Set<string>();
    const sayOnce = (place: number, note: string): void => {
      if (!said.has(note)) reading.warn(`${text.label}:${place}: ${note}, here and below.`);
      said.add(note);
    };
    await eachLine(text, reading, (typed, place) => {
      const line = typed.trim();
      if (line === '' || /^(?:#|\/\/)/.test(line)) return;
      const [, cells, struck] = ENTRY.exec(line) ?? [];
      if (cells === undefined) {
        const isDamaged = /^:|[\d.]{6}/.test(line);
        collector.take(isDamaged ? { place, cause: 'not of the form :0000:x:PUZZLE:::' } : { place, ignored: line });
        return;
      }
      if (cells.includes('+')) sayOnce(place, 'a digit after + is taken as a given');
      if (struck) sayOnce(place, 'the candidates that are struck out are ignored');
      collector.take({ place, cells: cells.replace(PLACED, '') });
    });
    return collector.end();
  },
};
