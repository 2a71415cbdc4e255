// A count and a claim to be best are judged alike. Each is a height on a scale, on which verified solutions show that
// the truth is at least so high.
import { plural, withCommas } from '../text/words.js';
import type { Evidence, Testimony } from './evidence.js';
import { type KnownAnswer, placeOf } from './instance-set.js';
import { formatObjective, isSameObjective } from './objective.js';

export interface Scale {
  /** The height of "no solution", and the most that can be claimed. */
  bottom: number;
  top: number;
  /** Undefined if the solve did not finish. */
  claimOf(testimony: Pick<Testimony, 'count' | 'objective'>): number | undefined;
  shownBy(testimony: Testimony): number;
  boundsOf(known: KnownAnswer): [least: number, most: number];

  found(claim: number): string;
  /** What follows "shows", for a height that refutes a claim. */
  shows(shown: number, claim: number): string;
  gives(known: KnownAnswer): string;
}

export function scaleOf(evidence: Evidence): Scale {
  return evidence.direction ? objectiveScale(evidence) : countScale(evidence);
}

function countScale({ maxSolutions }: Evidence): Scale {
  return {
    bottom: 0,
    top: maxSolutions,
    claimOf: ({ count }) => count,
    shownBy: ({ shown }) => shown,
    boundsOf: ({ atLeast, atMost = Infinity }) => [atLeast, atMost],
    found: (count) => (count === 0 ? 'no solution' : plural(count, 'solution')),
    shows: (shown, count) => (count === 0 ? 'one' : withCommas(shown)),
    gives: givenCount,
  };
}

function givenCount(known: KnownAnswer): string {
  const count = `${known.atLeast === known.atMost ? '' : 'at least '}${known.atLeast}`;
  return known.source ? `${placeOf(known)} gives the count ${count}` : `the known count is ${count}`;
}

function objectiveScale({ direction, testimonies }: Evidence): Scale {
  const [bottom, top, sign] = [-Infinity, Infinity, direction === 'maximise' ? 1 : -1];
  const highest = testimonies.reduce(
    (most, { objective }) => (objective === undefined ? most : Math.max(most, sign * objective)),
    bottom,
  );
  const heightOf = (objective: number | undefined): number => {
    if (objective === undefined) return bottom;
    return highest > bottom && isSameObjective(sign * objective, highest) ? highest : sign * objective;
  };
  const worded = (height: number): string => formatObjective(sign * height);
  return {
    bottom,
    top,
    claimOf: ({ count, objective }) => (count === undefined ? undefined : heightOf(objective)),
    shownBy: ({ objective }) => heightOf(objective),
    boundsOf({ atLeast, atMost, best }) {
      if (best !== undefined) return [heightOf(best), heightOf(best)];
      return [atLeast > 0 ? -Number.MAX_VALUE : bottom, atMost === 0 ? bottom : top];
    },
    found: (claim) => (claim === bottom ? 'no solution' : `${worded(claim)} as the best`),
    shows: (shown) => `a solution that reaches ${worded(shown)}`,
    gives(known) {
      if (known.best === undefined) return givenCount(known);
      const best = formatObjective(known.best);
      return known.source ? `${placeOf(known)} gives the best as ${best}` : `the known best is ${best}`;
    },
  };
}
