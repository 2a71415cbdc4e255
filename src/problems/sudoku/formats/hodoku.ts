// HoDoKu's library: a line is `:TECHNIQUE:DIGITS:PUZZLE:...`, with `+` before each digit that a player has placed.
import type { Format } from '../../../core/reader.js';
import { readLines } from './text.js';

const ENTRY = /^[ \t]*(?::[\w-]+:\w*:(?=[\d.+]{36})|(?=[\d.+]{82})(?=[\d.]*\+[1-9]))([\d.+]+).*/m;

export const hodoku: Format = {
  name: 'hodoku',
  about: "HoDoKu's library lines",
  hasSignature: ({ opening }) => ENTRY.test(opening),

  read(text, reading, options) {
    reading.warn(`${text.label}: a digit after + is taken as a given, and candidates that are struck out are ignored.`);
    return readLines(text, reading, options, (line) => ENTRY.exec(line)?.[1].replace(/\+(?=[1-9])/g, '') ?? line);
  },
};
