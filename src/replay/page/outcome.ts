// What a card says when its search has ended or stalled.
import type { Judgement } from '../../core/judge.js';
import { formatObjective } from '../../core/objective.js';
import { capitalised, plural, withFullStop } from '../../text/words.js';
import type { SearchState } from '../search-state.js';
import type { Ending } from '../step-window.js';
import { formatExact } from './words.js';

export interface Outcome {
  tone: 'good' | 'plain' | 'bad';
  badge: string;
  sentence: string;
  /** Verified. */
  solution?: number[];
}

export interface Circumstances {
  state: SearchState;
  maxSolutions: number;
  /** Undefined while the count is being checked. */
  judgement?: Judgement;
}

export function outcomeOfStall(seconds: number): Outcome {
  const sentence = `No step for ${seconds} s. It may be in a loop that does not call the probe.`;
  return { tone: 'bad', badge: 'Stalled', sentence };
}

export function outcomeOf(ending: Ending, circumstances: Circumstances): Outcome {
  switch (ending.status) {
    case 'unsupported':
      return { tone: 'plain', badge: 'Unsupported', sentence: 'This solver does not take this instance or goal.' };
    case 'stack-overflow': {
      const sentence = `The call stack ran out at depth ${formatExact(circumstances.state.maxDepth)}.`;
      return { tone: 'bad', badge: 'Stack overflow', sentence };
    }
    case 'error':
      return { tone: 'bad', badge: 'Error', sentence: ending.message };
    case 'wrong':
      return wrong(ending.message);
    case 'ok':
      return outcomeOfAnswer(ending, circumstances);
  }
}

function wrong(message: string): Outcome {
  return { tone: 'bad', badge: 'Wrong', sentence: withFullStop(capitalised(message)) };
}

function outcomeOfAnswer(
  { count, solution, objective }: Ending & { status: 'ok' },
  circumstances: Circumstances,
): Outcome {
  const { judgement, maxSolutions, state } = circumstances;
  const best = objective === undefined ? undefined : formatObjective(objective);
  const claim = `It reports ${best ? `${best} as the best` : count === 0 ? 'no solution' : plural(count, 'solution')}`;
  if (!judgement)
    return { tone: 'plain', badge: 'Checking', sentence: `${claim}. Another solver is checking…`, solution };
  if (judgement.is === 'wrong') return wrong(judgement.message);
  if (judgement.is === 'unconfirmed') {
    return { tone: 'plain', badge: 'Unconfirmed', sentence: `${claim}, which no other solver confirms.`, solution };
  }
  if (count === 0) return { tone: 'plain', badge: 'No solution', sentence: 'Every branch was a dead end.' };
  const sentence = best
    ? `The best is ${best}${tellEffort(state, objective)}`
    : tellCount(count, maxSolutions) + tellUnmet(count, circumstances);
  return { tone: 'good', badge: 'Solved', sentence, solution };
}

/** Nothing, if the probe was not told of that solution. */
function tellEffort({ best, nodes, nodesToBest }: SearchState, objective: number | undefined): string {
  if (best !== objective) return '';
  return `: ${plural(nodesToBest, 'node')} to find it, and ${formatExact(nodes - nodesToBest)} to prove it`;
}

function tellCount(count: number, maxSolutions: number): string {
  if (maxSolutions === 1) return 'Found a solution';
  if (count === 1) return 'The solution is unique';
  return `${count >= maxSolutions ? 'At least ' : ''}${plural(count, 'solution')}`;
}

/** Explains a count that is above the number of solutions that the search was seen to reach. */
function tellUnmet(count: number, { state: { solutions }, maxSolutions }: Circumstances): string {
  const unmet = count - solutions;
  if (unmet <= 0 || maxSolutions === 1) return '';
  if (solutions === 0) return ', counted without calls to probe.solution';
  return `: ${formatExact(solutions)} found, and ${formatExact(unmet)} more counted`;
}
