// The files of a problem that has no notation of its own: an instance a line, in its one-line form.
import { messageOf } from '../core/errors.js';
import type { Problem } from '../core/problem.js';
import type { Format, Notation } from '../core/reader.js';
import { didYouMean } from '../text/suggest.js';
import { eachLine } from './text.js';

/** With no space after it, `#` may well be an instance's first character, as in a maze. */
const COMMENT = /^#(\s|$)/;
const FILE_NAME = /^\S*\.[a-z]\w{0,4}$/i;

type LineRules = Pick<Problem, 'parse' | 'constraints'>;

/** What is wrong with a line, or with the constraints that it leads to, if anything. */
export function complaintOf(problem: LineRules, line: string): string | undefined {
  try {
    const instance = problem.parse(line);
    problem.constraints?.(instance);
    return undefined;
  } catch (error) {
    return messageOf(error).replace(/\.$/, '') || 'parse rejected it';
  }
}

export function lineNotation(problem: Problem): Notation {
  const names = problem.sets.map(({ name }) => name);
  const isLikeSet = (word: string): boolean =>
    /^\p{L}\S{2,}$/u.test(word) && didYouMean(word.split('/')[0], names) !== '';
  return {
    // A lenient `parse` would take a mistyped name for an instance.
    isPasted: (argument) => !FILE_NAME.test(argument) && !isLikeSet(argument),
    formats: async () => [lineFormat(problem)],
  };
}

export function lineFormat(problem: LineRules, maxLineLength?: number): Format {
  return {
    name: 'one-line',
    about: 'an instance a line',
    async read(text, reading) {
      let hasWarned = false;
      await eachLine(
        text,
        reading,
        (line, number) => {
          const input = line.trim();
          if (input === '') return;
          const complaint = complaintOf(problem, input);
          if (COMMENT.test(input)) {
            if (complaint || hasWarned) return;
            hasWarned = true;
            reading.warn(`${text.label}:${number}: each line that starts with "# " is taken as a comment.`);
          } else if (complaint) reading.damaged(`${text.label}:${number}: ${complaint}`);
          else reading.add({ input });
        },
        maxLineLength,
      );
      return 'plain';
    },
  };
}
