import { type Format, Misfit } from '../../core/reader.js';
import { complaintOf } from '../../sets/line-format.js';
import { eachLine } from '../../sets/text.js';
import { printable, shorten } from '../../text/words.js';
import { EXAMPLE, parseRegex } from './parse.js';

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
  async read(text, reading) {
    if (!TELLING.test(text.opening) && !CUT.test(text.opening)) {
      throw new Misfit(undefined, `no line has a pattern and then a text, ${EXAMPLE}`);
    }
    let [hasBegun, isGarbled] = [false, false];
    await eachLine(text, reading, (line, number) => {
      const [input, place] = [line.trim(), `${text.label}:${number}`];
      if (input === '' || COMMENT.test(input)) return;
      if (!hasBegun && TITLE.test(input)) {
        return reading.warn(`${place}: "${printable(shorten(input, 40))}" is taken as a heading.`);
      }
      hasBegun = true;
      if (!isGarbled && input.includes('\uFFFD')) {
        isGarbled = true;
        reading.warn(`${place}: characters that are not UTF-8 all count as one and the same. Save the file as UTF-8.`);
      }
      const complaint = complaintOf({ parse: parseRegex }, input);
      if (complaint) reading.damaged(`${place}: ${complaint}`);
      else reading.add({ input });
    });
    return 'proved';
  },
};
