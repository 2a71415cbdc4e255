// What the page says of a search.
import { formatObjective } from '../../core/objective.js';
import { plural } from '../../text/words.js';
import type { SearchState } from '../search-state.js';

const COUNT_FORMAT = new Intl.NumberFormat('en-US');

export function formatExact(count: number): string {
  return COUNT_FORMAT.format(count);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export type Describe = (variable: number, value: number) => string;

export function tellStep(state: SearchState, describe: Describe): string {
  const move = tellMove(state, describe);
  return state.latestPrunes > 0 ? `${move}: ${plural(state.latestPrunes, 'value')} ruled out` : move;
}

function tellMove(state: SearchState, describe: Describe): string {
  const { kind, variable, value, solutions, best, bound } = state;
  switch (kind) {
    case 'start':
      return 'Before the first guess';
    case 'place':
      return `Guess ${describe(variable, value)}`;
    case 'force':
      return `Forced: ${describe(variable, value)}`;
    case 'conflict':
      return state.conflicting.length > 1 ? `Conflict among ${state.conflicting.length} values` : 'Conflict';
    case 'undo':
      return `Undo ${describe(variable, value)}`;
    case 'backjump':
      return `Backjump: undo ${state.jumped.length} guesses, back to ${describe(variable, value)}`;
    case 'solution':
      return best === undefined
        ? `Solution ${formatExact(solutions)} found`
        : `A solution. The best so far is ${formatObjective(best)}`;
    case 'cut':
      return `Cut: ${formatObjective(bound)} at best here${best === undefined ? '' : `, which does not beat ${formatObjective(best)}`}`;
    default:
      return 'Ready';
  }
}

/** Compares the smallest search with the largest. */
export function tellRace(finishers: { name: string; nodes: number }[]): string {
  const ranked = finishers.toSorted((one, other) => one.nodes - other.nodes);
  if (ranked.length < 2) return '';
  const [least, most] = [ranked[0], ranked[ranked.length - 1]];
  if (least.nodes === most.nodes) return `Each needed ${plural(least.nodes, 'node')}.`;
  const ratio = most.nodes / least.nodes;
  const times =
    ratio < 1.05 || least.nodes === 0
      ? ''
      : `: about ${ratio < 10 ? ratio.toFixed(1) : formatExact(Math.round(ratio))} times as many`;
  return `${least.name} needed ${plural(least.nodes, 'node')}, and ${most.name} ${formatExact(most.nodes)}${times}.`;
}
