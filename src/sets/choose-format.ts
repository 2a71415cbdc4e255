// Decides which format a text has, and with that which problem it belongs to: by `--as`, by its extension or signature,
// or else as the first plain form that it proves.
import { UsageError } from '../core/errors.js';
import type { SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { Misfit, type Reading, type Signs, type Text } from '../core/reader.js';
import { didYouMean } from '../text/suggest.js';
import { printable } from '../text/words.js';
import { jsonOf, opensWithKey } from './json.js';
import { formatsOf } from './line-format.js';
import { refusalFor, refusalOfAll } from './refusal.js';
import { isSizeSought } from './sizes.js';
import { contentOf, hold, OPENING_LENGTH, openingOf } from './text.js';
import { type Candidate, lacksOption, MAX_WHOLE_LENGTH, Trial } from './trial.js';

export interface Choice {
  problem: Problem;
  read(reading: Reading): Promise<void>;
}

export async function chooseFormat(text: Text, problems: Problem[], given: SetOptions): Promise<Choice> {
  if (text.opening === '') throw new UsageError(`${text.label} is empty.`);
  await lookPastComments(text);
  await refuseUnread(text, problems);
  // A size that the search is to find need not be given. The set puts another in place of this one.
  const sought = problems.filter((problem) => isSizeSought(problem, given.goal));
  const options = { ...given, ...Object.fromEntries(sought.map(({ sizing }) => [sizing.option, [1]])) };

  const all = await candidatesOf(problems, given);
  const shown = await shownBy(text, all);
  const plain = all.filter(({ format }) => given.as !== undefined || !format.hasSignature);
  const candidates = [shown, plain].find(({ length }) => length > 0) ?? all.slice(0, 1);
  const isNamed = given.as !== undefined || shown.some(({ format }) => hasExtension(text, format));
  if (candidates.length === 1 && !candidates[0].format.isWhole && (isNamed || problems.length === 1)) {
    return streamedBy(candidates[0], text, options);
  }

  const asked = all.filter(({ format }) => format.needs && !lacksOption(format, given)).map(({ problem }) => problem);
  const trials: Trial[] = [];
  let final: Trial | undefined;
  for (const candidate of inOrder(candidates, asked, given)) {
    if (final && (candidate.problem === final.problem || candidate.format.needs)) continue;
    const trial = await Trial.of(candidate, text, options);
    if (trial.fits && (trial.isProved || isNamed)) return chosen(trial, text, options);
    if (trial.misfit && (trial.misfit.isFinal || candidates.length === 1)) final ??= trial;
    trials.push(trial);
  }

  // What is wrong is told for the problem that the text most likely holds.
  const ofAsked = trials.filter(({ problem }) => asked.includes(problem));
  const likely = ofAsked.length > 0 ? ofAsked : trials;
  const damaged = likely.find(({ damage, isProved, misfit }) => damage > 0 && !misfit && (isProved || isNamed));
  if (damaged) return chosen(damaged, text, options);
  if (final?.misfit) throw refusalFor(final.misfit, text);
  if (shown.length === 0 && opensWithKey(text) && !isNamed) {
    await jsonOf(text).catch((misfit) => Promise.reject(refusalFor(misfit, text)));
  }
  // Unless something speaks for a format, its failing at once says nothing about the text.
  const least = isNamed || ofAsked.length > 0 ? 0 : shown.length > 0 ? 1 : 3;
  throw refusalOfAll(likely, text, options, least, asked);
}

/** An opening of nothing but comments shows no format, so it is moved on to the first line that is none. */
async function lookPastComments(text: Text): Promise<void> {
  const otherLine = /^(?![ \t]*(?:[#%]|\/\/|c\b|$))/m;
  if (text.opening.length < OPENING_LENGTH || otherLine.test(openingOf(text).opening)) return;
  if (!(await hold(text, MAX_WHOLE_LENGTH))) return;
  const content = contentOf(text);
  text.opening = content.slice(0, Math.max(0, content.search(otherLine)) + OPENING_LENGTH);
  if (text.opening === content) text.opening += '\n';
}

async function refuseUnread(text: Text, problems: Problem[]): Promise<void> {
  for (const format of (await Promise.all(problems.map(formatsOf))).flat()) {
    if ('wayOut' in format && (hasExtension(text, format) || (await format.hasSignature?.(text)))) {
      throw new UsageError(`${text.label} is ${format.about}, which is not read. ${format.wayOut}.`);
    }
  }
}

/** A signature goes before an extension, since it is the easier to trust. */
async function shownBy(text: Text, candidates: Candidate[]): Promise<Candidate[]> {
  const signed = [];
  for (const candidate of candidates) if (await candidate.format.hasSignature?.(text)) signed.push(candidate);
  return signed.length > 0 ? signed : candidates.filter(({ format }) => hasExtension(text, format));
}

function hasExtension({ extension = '' }: Text, { extensions = [] }: Signs): boolean {
  return extensions.includes(extension);
}

/** First the problems that an option asks for, and last those that lack their option or the goal. */
function inOrder(candidates: Candidate[], asked: Problem[], { goal }: SetOptions): Candidate[] {
  const able = candidates.filter(({ problem }) => goal === undefined || problem.goals.includes(goal));
  const first = candidates.filter(({ problem }) => asked.includes(problem));
  return [...new Set([...first, ...able.filter(({ format }) => !format.needs), ...able, ...candidates])];
}

/** Those that a text could belong to. One without formats of its own takes any line that it can parse, and so only alone. */
export function claimants(problems: Problem[]): Problem[] {
  return problems.filter(({ files }) => files?.formats || problems.length === 1);
}

export async function candidatesOf(problems: Problem[], { as }: SetOptions): Promise<Candidate[]> {
  const ofEach = claimants(problems).map(async (problem) =>
    (await formatsOf(problem)).flatMap((format) => ('wayOut' in format ? [] : { problem, format })),
  );
  const all = (await Promise.all(ofEach)).flat();
  if (as === undefined) return all;
  const named = all.filter(({ format }) => format.name === as);
  if (named.length > 0) return named;
  const names = [...new Set(all.map(({ format }) => format.name))];
  const advice = `${didYouMean(as, names)} The formats are ${names.join(', ')}.`;
  throw new UsageError(`--as: no format is called "${printable(as)}".${advice}`);
}

function chosen(trial: Trial, text: Text, options: SetOptions): Choice {
  const { problem, format } = trial;
  if (format.needs && lacksOption(format, options)) {
    throw new UsageError(`${text.label} holds a ${problem.noun}. ${format.needs.request}`);
  }
  return format.isWhole
    ? { problem, read: async (reading) => trial.passTo(reading) }
    : streamedBy(trial, text, options);
}

function streamedBy({ problem, format }: Candidate, text: Text, options: SetOptions): Choice {
  const read = async (reading: Reading): Promise<void> => {
    try {
      await format.read(text, reading, options);
    } catch (error) {
      throw error instanceof Misfit ? refusalFor(error, text) : error;
    }
  };
  return { problem, read };
}

/** Reads a text whose problem is known. Nothing here needs Node, so the replay page uses it too. */
export async function readText(text: Text, problem: Problem, reading: Reading, options: SetOptions): Promise<void> {
  await (await chooseFormat(text, [problem], options)).read(reading);
}
