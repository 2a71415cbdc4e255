// Instances in their one-line form: on the lines of a file, or in a list that a problem gives.
import { messageOf, UsageError, type Warn } from '../core/errors.js';
import { exactly } from '../core/instance-set.js';
import { isWhole } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { type Format, Misfit, type ReadInstance, type Reading, type Text, type UnreadFormat } from '../core/reader.js';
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
export async function formatsOf(problem: Problem): Promise<(Format | UnreadFormat)[]> {
  const own = [...(problem.read ? [ownFormat(problem)] : []), ...((await problem.files?.formats?.()) ?? [])];
  if (!problem.read) return own.length > 0 ? own : [lineFormat(problem)];
  const hasSignature = ({ isPasted, opening }: Text): boolean => isPasted === true && !/[\r\n]/.test(opening.trim());
  return [...own, { ...lineFormat(problem), hasSignature }];
}

function ownFormat(problem: Problem): Format {
  return {
    name: 'own',
    about: "the problem's own format",
    isWhole: true,
    async read(text, reading) {
      const content = contentOf(text).replace(/\r\n?/g, '\n');
      const refusal = (cause: string): Misfit => new Misfit(undefined, cause, true);
      if (content.includes('\uFFFD')) throw refusal('some of its characters are not UTF-8. Save it as UTF-8');
      let returned: unknown;
      try {
        returned = await problem.read?.(content);
      } catch (error) {
        const lines = content.split('\n').map((line) => line.trim());
        const isOfLines = lines.every((line) => line === '' || COMMENT.test(line) || !complaintOf(problem, line));
        throw refusal(withFullStop(messageOf(error)) + (isOfLines ? ' For an instance a line, add --as one-line' : ''));
      }
      const where = `${text.label}, as the problem's read returns it`;
      const instances = listedIn(returned, where, (message) => reading.warn(message));
      if (instances.length === 0) throw refusal(`the problem's read finds no ${problem.noun} in it`);
      for (const instance of instances) addListed(instance, text.label, problem, reading);
      return true;
    },
  };
}

/** What a problem's function returned for a list of instances. Throws if it is not one. */
export function listedIn(list: unknown, where: string, warn: Warn): ReadInstance[] {
  const flawed = (flaw: string): Error => new UsageError(`${where}: ${flaw}. ${RIGHT_SHAPE}`);
  if (!Array.isArray(list)) throw flawed('it is no array');
  const strays = new Set<string>();
  const instances = Array.from(list, (listed, index) => {
    const { input, name, count, best, known, ...rest } =
      typeof listed === 'string' ? { input: listed } : (listed ?? {});
    const which = `instance ${index + 1}`;
    if (typeof input !== 'string') throw flawed(`${which} has no text`);
    if (input.trim() === '' || /[\r\n]/.test(input.trim())) throw flawed(`${which} is not one line`);
    const counted = count === undefined ? known : exactly(count);
    const bounds = best === undefined ? counted : { atLeast: 1, ...counted, best };
    if (bounds?.best !== undefined && !Number.isFinite(bounds.best))
      throw flawed(`${which} has a best that is no number`);
    if (best !== undefined && count === 0) throw flawed(`${which} has a best, and yet the count 0`);
    if (bounds && !(isWhole(bounds.atLeast) && isWhole(bounds.atMost ?? 0))) {
      throw flawed(`${which} has a count that is no whole number`);
    }
    for (const key of Object.keys(rest)) strays.add(key);
    return { input: input.trim(), name: name?.toString(), known: bounds };
  });
  for (const key of strays) warn(`${where}: "${key}" is ignored. An instance has input, name, count and best.`);
  return instances;
}

export function addListed(instance: ReadInstance, where: string, problem: LineRules, reading: Reading): void {
  const complaint = complaintOf(problem, instance.input);
  if (complaint) reading.damaged(`${where}, "${shorten(instance.input, 40)}": ${complaint}`);
  else reading.add(instance);
}

/** `instanceOf` gets each line that is not blank, trimmed. It throws what is wrong, or gives nothing for a comment. */
export async function readEachLine(
  text: Text,
  reading: Reading,
  instanceOf: (input: string, line: number) => ReadInstance | undefined,
  maxLength?: number,
): Promise<boolean> {
  const visit = (typed: string, line: number): void => {
    let instance: ReadInstance | undefined;
    try {
      if (typed.trim() !== '') instance = instanceOf(typed.trim(), line);
    } catch (error) {
      reading.damaged(`${text.label}:${line}: ${messageOf(error).replace(/\.$/, '')}`);
    }
    if (instance) reading.add(instance);
  };
  await eachLine(text, reading, visit, maxLength);
  return true;
}

export function lineFormat(problem: LineRules, maxLineLength?: number): Format {
  return {
    name: 'one-line',
    about: 'an instance a line',
    read(text, reading) {
      let hasWarned = false;
      const instanceOf = (input: string, line: number): ReadInstance | undefined => {
        const complaint = complaintOf(problem, input);
        if (!COMMENT.test(input)) {
          if (complaint) throw new Error(complaint);
          return { input };
        }
        if (!complaint && !hasWarned) {
          hasWarned = true;
          reading.warn(`${text.label}:${line}: each line that starts with "# " is taken as a comment.`);
        }
        return undefined;
      };
      return readEachLine(text, reading, instanceOf, maxLineLength);
    },
  };
}
