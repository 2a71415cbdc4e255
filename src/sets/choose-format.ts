// Decides which format a text has, and with that which problem it belongs to: every format tries it.
import { UsageError } from '../core/errors.js';
import type { SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { Misfit, type Reading, type Text } from '../core/reader.js';
import { didYouMean } from '../text/suggest.js';
import { printable } from '../text/words.js';
import { bestOf, placed, winnerOf } from './best-fit.js';
import { formatsOf } from './line-format.js';
import { isSizeSought } from './sizes.js';
import { gather, isCut, openingOf } from './text.js';
import { type Candidate, isRequested, type Trial, tryFormat } from './trial.js';

export interface Choice {
  problem: Problem;
  read(reading: Reading): Promise<void>;
}

/** Of a text that a format must see whole. */
const MAX_WHOLE_LENGTH = 128_000_000;

export async function chooseFormat(text: Text, problems: Problem[], given: SetOptions): Promise<Choice> {
  // A size that the search is to find need not be given. The set puts another in place of this one.
  const sought = problems.filter((problem) => isSizeSought(problem, given.goal));
  const options = { ...given, ...Object.fromEntries(sought.map(({ sizing }) => [sizing.option, [1]])) };
  if (text.opening === '') throw new UsageError(`${text.label} is empty.`);
  const candidates = narrowed(await candidatesOf(problems, options), text);
  const streaming = candidates.filter(({ format }) => !format.isWhole);
  if (candidates.length === 1 && streaming.length === 1) return streamedBy(streaming[0], text, options);

  const tryEach = async (some: Candidate[], part: Text): Promise<Trial[]> => {
    const trials = [];
    for (const candidate of some) trials.push(await tryFormat(candidate, part, options));
    return trials;
  };
  const onOpening = await tryEach(streaming, openingOf(text));
  // A long text whose opening fits well is never held whole, so --head can stop early.
  if (isCut(text) && bestOf(onOpening, options).some(({ fit }) => fit !== 'odd')) {
    return streamedBy(winnerOf(onOpening, text, options), text, options);
  }

  const { gathered, isAll } = await gather(text, MAX_WHOLE_LENGTH);
  if (!isAll) {
    if (bestOf(onOpening, options).length > 0) return streamedBy(winnerOf(onOpening, text, options), gathered, options);
    const limit = `${MAX_WHOLE_LENGTH / 1e6} MB`;
    throw new UsageError(`${text.label} is past the limit of ${limit} for a file that is not read as a stream.`);
  }
  const whole = candidates.filter(({ format }) => format.isWhole);
  const likely = whole.filter(({ format }) => !format.isOnRequest || isRequested(format, text, options));
  const trials = [...onOpening, ...(await tryEach(likely, gathered))];
  if (bestOf(trials, options).length === 0) {
    // The refusal names the formats that would fit on request. And an opening may hold nothing but comments.
    const silent = onOpening.filter(({ fit, misfit, transcript }) => !fit && !misfit && transcript.damage === 0);
    const others = [...whole.filter((candidate) => !likely.includes(candidate)), ...(isCut(text) ? silent : [])];
    trials.push(...(await tryEach(others, gathered)));
  }

  const chosen = winnerOf(trials, text, options);
  if (!chosen.format.isWhole) return streamedBy(chosen, gathered, options);
  return { problem: chosen.problem, read: async (reading) => chosen.transcript.passTo(reading) };
}

function narrowed(candidates: Candidate[], text: Text): Candidate[] {
  const sure = candidates.filter(({ format }) => format.recognises?.(text));
  const open = candidates.filter(({ format }) => !format.recognises);
  return [sure, open].find(({ length }) => length > 0) ?? candidates.slice(0, 1);
}

/** Those that a text could belong to. One without formats of its own takes any line that it can parse, and so only alone. */
export function claimants(problems: Problem[]): Problem[] {
  return problems.filter(({ files }) => files?.formats || problems.length === 1);
}

export async function candidatesOf(problems: Problem[], { as }: SetOptions): Promise<Candidate[]> {
  const ofEach = claimants(problems).map(async (problem) =>
    (await formatsOf(problem)).map((format) => ({ problem, format })),
  );
  const all = (await Promise.all(ofEach)).flat();
  if (as === undefined) return all;
  const named = all.filter(({ format }) => format.name === as);
  if (named.length > 0) return named;
  const names = [...new Set(all.map(({ format }) => format.name))];
  const advice = `${didYouMean(as, names)} The formats are ${names.join(', ')}.`;
  throw new UsageError(`--as: no format is called "${printable(as)}".${advice}`);
}

function streamedBy({ problem, format }: Candidate, text: Text, options: SetOptions): Choice {
  const read = async (reading: Reading): Promise<void> => {
    try {
      await format.read(text, reading, options);
    } catch (error) {
      throw error instanceof Misfit ? new UsageError(printable(placed(text.label, error))) : error;
    }
  };
  return { problem, read };
}

/** Reads a text whose problem is known. Nothing here needs Node, so the replay page uses it too. */
export async function readText(text: Text, problem: Problem, reading: Reading, options: SetOptions): Promise<void> {
  await (await chooseFormat(text, [problem], options)).read(reading);
}
