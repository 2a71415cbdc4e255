// From the trials of all formats to the one that reads a text, or to a message that says why none does.
import { UsageError } from '../core/errors.js';
import type { SetOptions } from '../core/option.js';
import type { Fit, Misfit, Text } from '../core/reader.js';
import { printable, withFullStop } from '../text/words.js';
import { type Candidate, isProvided, isRequested, type Trial } from './trial.js';

const STRENGTHS: Record<Fit, number> = { unproved: 0, odd: 1, plain: 2, proved: 3 };

/** The trials that fit best. */
export function bestOf<T extends Trial>(trials: T[], options: SetOptions): T[] {
  const isBrokenFile = trials.some(({ misfit }) => misfit?.isBroken);
  const isOneAskedFor = trials.some(({ format }) => isProvided(format, options));
  const fitting = trials.filter(({ format, fit = 'unproved' }) => {
    // A file that says what it is can be something else only by proof.
    if (isBrokenFile) return fit === 'proved';
    // A poor reading is no answer to someone whose options ask for something else.
    if (fit === 'odd') return !isOneAskedFor || isProvided(format, options);
    return fit !== 'unproved';
  });
  // An option that a format needs decides between equals, and without it the format proves nothing.
  return highest(fitting, ({ format, fit = 'unproved' }) => {
    const provided = isProvided(format, options);
    if (provided === false) return Math.min(STRENGTHS[fit], STRENGTHS.plain) - 0.5;
    return STRENGTHS[fit] + (provided ? 0.5 : 0);
  });
}

/** The trial whose format is to read the text. That may be one that will list its damaged instances. */
export function winnerOf(trials: Trial[], text: Text, options: SetOptions): Trial {
  const best = bestOf(trials, options);
  const [first] = best;
  if (!first) {
    const nearest = nearestOf(trials, text, options);
    const mayBeAskedFor = trials.some(({ format, fit }) => fit && isProvided(format, options));
    if (nearest && !nearest.misfit && !mayBeAskedFor) return nearest;
    throw new UsageError(printable(whyNoneFits(nearest, trials, text, options)));
  }
  if (isProvided(first.format, options) === false) {
    throw new UsageError(`${text.label} holds a ${first.problem.noun}. ${first.format.needs?.request}`);
  }
  const inputsOf = ({ transcript }: Trial): string => transcript.inputs.join('\n');
  if (best.slice(1).every((trial) => trial.problem === first.problem && inputsOf(trial) === inputsOf(first))) {
    return first;
  }
  throw new UsageError(`${text.label} can be read in ${best.length} ways. Say which: ${choiceAmong(best)}.`);
}

/** Of the formats that decline, the one that has most to say: at the least, the one that got furthest. */
function nearestOf<T extends Trial>(trials: T[], text: Text, options: SetOptions): T | undefined {
  const criteria: ((trial: T) => unknown)[] = [
    ({ misfit }) => misfit?.isBroken,
    ({ format }) => isRequested(format, text, options),
    ({ format }) => isProvided(format, options),
    ({ misfit }) => !misfit,
    ({ misfit, transcript }) => misfit?.line ?? transcript.damage,
  ];
  const declining = trials.filter(({ format, fit, misfit, transcript }) => {
    if (fit) return false;
    if (!misfit) return transcript.damage > 0;
    return misfit.isBroken || isRequested(format, text, options) || (misfit.line !== undefined && !format.isOnRequest);
  });
  return criteria.reduce((left, score) => highest(left, (trial) => Number(score(trial) ?? 0)), declining)[0];
}

function whyNoneFits(nearest: Trial | undefined, trials: Trial[], { label }: Text, options: SetOptions): string {
  const cause = nearest?.misfit ? `${placed(label, nearest.misfit)} ` : '';
  if (nearest?.misfit?.isBroken || (cause && options.as)) return cause.trim();
  const nouns = [...new Set(trials.map(({ problem }) => problem.noun))].join(' or ');
  const unproved = trials.filter(({ fit }) => fit === 'unproved');
  const none = `${cause}${cause ? 'So it' : label} holds no ${nouns}`;
  if (unproved.length > 0) return `${none} that is beyond doubt. Say what it is: ${choiceAmong(unproved)}.`;
  return `${none} in any format that is read. --as FORMAT says why that format does not fit.`;
}

export function placed(label: string, { line, message }: Misfit): string {
  return `${label}${line ? `:${line}` : ''}: ${withFullStop(message)}`;
}

function choiceAmong(candidates: Candidate[]): string {
  const flagsOf = ({ problem, format }: Candidate): string => {
    const isShared = candidates.filter((other) => other.format.name === format.name).length > 1;
    return `${isShared ? `--problem ${problem.name} ` : ''}--as ${format.name} for ${format.about}`;
  };
  return candidates.map(flagsOf).join('; ');
}

function highest<T>(items: T[], score: (item: T) => number): T[] {
  const most = Math.max(...items.map(score));
  return items.filter((item) => score(item) === most);
}
