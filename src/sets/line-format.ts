// Instances in their one-line form: on the lines of a file, or in a list that a problem gives.
import { messageOf } from '../core/errors.js';
import { exactly } from '../core/instance-set.js';
import { isWhole } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { type Format, Misfit, type ReadInstance, type Reading, type Text } from '../core/reader.js';
import { didYouMean } from '../text/suggest.js';
import { shorten, withFullStop } from '../text/words.js';
import { contentOf, eachLine } from './text.js';

/** With no space after it, `#` may well be an instance's first character, as in a maze. */
const COMMENT = /^#(\s|$)/;
const FILE_NAME = /^\S*\.[a-z]\w{0,4}$/i;
const RIGHT_SHAPE = "A set is an array, as in ['9 1 2 7', { input: '4 1 2', name: 'none', count: 0 }]";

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

/** Whether an argument that names no set or file is meant as an instance of this problem. */
export function isPasted(argument: string, { files, sets }: Problem): boolean {
  if (files?.isPasted) return files.isPasted(argument);
  // A lenient `parse` would take a mistyped name for an instance.
  const names = sets.map(({ name }) => name);
  const isLikeSet = /^\p{L}\S{2,}$/u.test(argument) && didYouMean(argument.split('/')[0], names) !== '';
  return !FILE_NAME.test(argument) && !isLikeSet;
}

/** With `read`, a file is for that to read. Only a pasted line, or `--as`, then means the one-line form. */
export async function formatsOf(problem: Problem): Promise<Format[]> {
  const own = [...(problem.read ? [ownFormat(problem)] : []), ...((await problem.files?.formats?.()) ?? [])];
  if (!problem.read) return own.length > 0 ? own : [lineFormat(problem)];
  const recognises = ({ isPasted, opening }: Text): boolean => isPasted === true && !/[\r\n]/.test(opening.trim());
  return [...own, { ...lineFormat(problem), recognises }];
}

function ownFormat(problem: Problem): Format {
  return {
    name: 'own',
    about: "the problem's own format",
    isWhole: true,
    async read(text, reading) {
      const content = (await contentOf(text)).replace(/\r\n?/g, '\n');
      try {
        for (const instance of listedIn(await problem.read?.(content)))
          addListed(instance, text.label, problem, reading);
      } catch (error) {
        const lines = content
          .split('\n')
          .map((line) => line.trim())
          .filter((line) => line && !COMMENT.test(line));
        const advice = lines.some((line) => complaintOf(problem, line))
          ? ''
          : ' For an instance a line, add --as one-line';
        throw new Misfit(undefined, withFullStop(messageOf(error)) + advice, true);
      }
      return 'proved';
    },
  };
}

/** What a problem's function returned for a list of instances. Throws if it is not one. */
export function listedIn(list: unknown): ReadInstance[] {
  if (!Array.isArray(list)) throw new Error(`it is no array. ${RIGHT_SHAPE}`);
  return Array.from(list, (listed, index) => {
    const { input, name, count, known } = typeof listed === 'string' ? { input: listed } : (listed ?? {});
    const flawed = (flaw: string): Error => new Error(`instance ${index + 1} ${flaw}. ${RIGHT_SHAPE}`);
    if (typeof input !== 'string') throw flawed('has no text');
    if (input.trim() === '' || /[\r\n]/.test(input.trim())) throw flawed('is not one line');
    if (count !== undefined && !isWhole(count)) throw flawed('has a count that is no whole number');
    return { input: input.trim(), name: name?.toString(), known: count === undefined ? known : exactly(count) };
  });
}

export function addListed(instance: ReadInstance, where: string, problem: LineRules, reading: Reading): void {
  const complaint = complaintOf(problem, instance.input);
  if (complaint) reading.damaged(`${where}, "${shorten(instance.input, 40)}": ${complaint}`);
  else reading.add(instance);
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
