import type { Format } from '../../core/reader.js';
import { readEachLine } from '../../sets/line-format.js';
import { printable, shorten } from '../../text/words.js';
import { refuseOtherDialects } from './dialects.js';
import { parseRegex } from './parse.js';

/** A line that is meant as a pattern and a text, be it a damaged one. `//` and `/*` open comments in other files. */
const TELLING = /^[ \t]*\/[^/*\r\n].*\/\w*\s*["'“]/m;
/** Of a line that is longer than the opening, that holds only the start, up to a space. */
const CUT = /^\/[^/*\r\n](?:.{30000}|.*\/[a-z]* $)/;
/** `// "abc"` is no comment, but an attempt at an empty pattern. */
const COMMENT = /^(#|\/\/(?!\w*\s*"))/;
/** It has nothing of an instance, so it is no damaged one. */
const TITLE = /^[^/"'“]+$/;

export const patterns: Format = {
  name: 'patterns',
  about: 'a pattern and a text a line',
  hasSignature: ({ opening }) => TELLING.test(opening) || CUT.test(opening),

  read(text, reading) {
    let hasBegun = false;
    return readEachLine(text, reading, (input, line) => {
      if (COMMENT.test(input)) return undefined;
      hasBegun ||= !TITLE.test(input);
      if (!hasBegun) {
        reading.warn(`${text.label}:${line}: "${printable(shorten(input, 40))}" is taken as a heading.`);
        return undefined;
      }
      // They have all become one character, so a pattern would match letters that differ.
      if (input.includes('\uFFFD')) throw new Error('some of its characters are not UTF-8. Save the file as UTF-8');
      refuseOtherDialects(parseRegex(input));
      return { input };
    });
  },
};
