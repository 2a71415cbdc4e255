// Decides which format a text has, and with that which problem it belongs to: the first candidate that proves itself.
import { UsageError } from '../core/errors.js';
import type { SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { Misfit, type Reading, type Text } from '../core/reader.js';
import { type Candidate, lacksOption, shortlistFor } from './candidates.js';
import { refusalFor, refusalOfAll } from './refusal.js';
import { isSizeSought } from './sizes.js';
import { Trial } from './trial.js';

export interface Choice {
  problem: Problem;
  read(reading: Reading): Promise<void>;
}

export async function chooseFormat(text: Text, problems: Problem[], given: SetOptions): Promise<Choice> {
  if (text.opening === '') throw new UsageError(`${text.label} is empty.`);
  // A size that the search is to find need not be given. The set puts another in place of this one.
  const sought = problems.filter((problem) => isSizeSought(problem, given.goal));
  const options = { ...given, ...Object.fromEntries(sought.map(({ sizing }) => [sizing.option, [1]])) };
  const shortlist = await shortlistFor(text, problems, given);
  const { candidates, asked, by } = shortlist;
  if (candidates.length === 1 && !candidates[0].format.isWhole && (by === 'name' || problems.length === 1)) {
    return streamedBy(candidates[0], text, options);
  }

  const trials: Trial[] = [];
  for (const candidate of candidates) {
    const final = trials.find(({ misfit }) => misfit?.isFinal);
    if (final && (candidate.problem === final.problem || candidate.format.needs)) continue;
    const trial = await Trial.of(candidate, text, options);
    if (trial.fits && (trial.isProved || by === 'name')) return chosen(trial, text, options);
    trials.push(trial);
  }

  // What is wrong is told for the problem that the text most likely holds.
  const ofAsked = trials.filter(({ problem }) => asked.includes(problem));
  const likely = ofAsked.length > 0 ? ofAsked : trials;
  const damaged = likely.find(({ damage, isProved, misfit }) => damage > 0 && !misfit && (isProved || by === 'name'));
  if (damaged) return chosen(damaged, text, options);
  throw refusalOfAll(likely, shortlist, text, options);
}

function chosen(trial: Trial, text: Text, options: SetOptions): Choice {
  const { problem, format } = trial;
  if (lacksOption(format, options))
    throw new UsageError(`${text.label} holds a ${problem.noun}. ${format.needs?.request}`);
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
