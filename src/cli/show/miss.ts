// A solution that a solver missed, in words.
import type { Miss } from '../../bench/check/missed.js';
import type { FailedSolve } from '../../bench/set-context.js';
import type { Step } from '../../process/protocol.js';
import { list, plural } from '../../text/words.js';

const MOST_TRIES_SHOWN = 4;
const STALE = 'In a fresh process it gives another answer, so it keeps something from one solve to the next.';
const MAYBE = 'Unless it counted it without showing it, it missed';

export interface MissInFull {
  lead: string;
  drawing?: string;
  search?: string;
}

export function missInFull(miss: Miss, solve: FailedSolve): MissInFull {
  if (miss.isStale) return { lead: STALE };
  const { problem, instance } = solve;
  return {
    lead: `${miss.isSure ? 'It missed' : MAYBE} this ${nounFor(solve)}:`,
    drawing: problem.draw(problem.parse(instance.input), miss.solution, instance.labels),
    search: searchSentences(miss, solve),
  };
}

export function missInLine(miss: Miss, solve: FailedSolve): string {
  if (miss.isStale) return STALE;
  const { problem, instance } = solve;
  const line = problem.solutions.format(miss.solution, problem.parse(instance.input));
  return [`${miss.isSure ? 'It missed' : MAYBE} the ${nounFor(solve)} ${line}.`, searchSentences(miss, solve)]
    .filter(Boolean)
    .join(' ');
}

function nounFor({ terms }: FailedSolve): string {
  return terms.goal === 'best' ? 'better solution' : 'solution';
}

function searchSentences(
  miss: Miss & { isStale?: false },
  { problem, instance, terms }: FailedSolve,
): string | undefined {
  if (!miss.search) return undefined;
  const { taken, tried, forced, untaken } = miss.search;
  const parsed = problem.parse(instance.input);
  const words = ([variable, value]: Step): string => `"${problem.describe(parsed, variable, value, instance.labels)}"`;
  const latest = taken.at(-1);
  const reach = latest
    ? `Its search took ${plural(taken.length, 'step')} towards it, as far as ${words(latest)}.`
    : 'Its search took no step towards it.';
  const yet = terms.goal === 'best' ? ', yet it was not kept' : ', yet it was not counted';
  if (!untaken) return `${reach} That completes the solution${miss.isSure ? yet : ''}.`;
  const tries = tried.slice(0, MOST_TRIES_SHOWN).map(words);
  const instead = forced ? `forced ${words(forced)}` : tries.length > 0 ? `tried ${list(tries)}` : 'tried nothing more';
  return `${reach} ${latest ? 'There' : 'At the start'} it ${instead}, and never took the step ${words(untaken)}.`;
}
