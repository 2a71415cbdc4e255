// What the page says of a search.
import { formatObjective } from '../../core/objective.js';
import type { Describe, Scene } from '../../core/view.js';
import { list, plural } from '../../text/words.js';
import type { SearchState } from '../search-state.js';
import type { StepReason } from '../step-window.js';

const COUNT_FORMAT = new Intl.NumberFormat('en-US');
/** Of more values than this, only the latest are named. */
const MOST_NAMED = 4;

export function formatExact(count: number): string {
  return COUNT_FORMAT.format(count);
}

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
    case 'conflict': {
      const held = state.conflicting.filter((one) => state.isAssigned[one]).sort((one, other) => one - other);
      return held.length > 0 ? `Conflict: ${listed(held.map((one) => describe(one, state.values[one])))}` : 'Conflict';
    }
    case 'undo':
      return `Undo ${describe(variable, value)}`;
    case 'backjump': {
      const later = state.jumped.length - 1;
      return `Backjump: undo ${describe(variable, value)} and the ${later === 1 ? 'guess' : `${later} guesses`} after it`;
    }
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

export function tellReason(
  { text, stuck, causes }: StepReason,
  { values, roles }: Scene,
  { describe, nameOf }: { describe: Describe; nameOf(variable: number): string },
): string {
  if (text) return text;
  const blamed = listed(causes.map((one) => (roles[one] === 'empty' ? nameOf(one) : describe(one, values[one]))));
  if (stuck === undefined) return `Because of ${blamed}`;
  return `No value was left to try for ${nameOf(stuck)}${blamed && `, because of ${blamed}`}`;
}

function listed(values: string[]): string {
  const named =
    values.length > MOST_NAMED ? [...values.slice(1 - MOST_NAMED), `${values.length - MOST_NAMED + 1} others`] : values;
  return named.some((value) => value.includes(',')) ? named.join('; ') : list(named);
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
