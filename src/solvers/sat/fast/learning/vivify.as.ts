// Shortens good learned clauses. The negations of a clause's literals are decided one by one. If propagation then finds
// a conflict or makes one of them true, only the decisions that led there are needed.
//
// It starts and ends on level 0, with everything propagated.
import { learned, learnedSize, traceToDecisions } from './analyse.as';
import {
  arena,
  arenaEnd,
  DELETED,
  FIRST_CLAUSE,
  GLUE_SHIFT,
  glueOf,
  has,
  INFO,
  LEARNED,
  literalOf,
  NO_CLAUSE,
  nextClause,
  setFlags,
  sizeOf,
  spellBinary,
  VIVIFIED,
} from './clauses.as';
import { addSimplified, GOOD_GLUE } from './forget.as';
import { activityOf } from './order.as';
import { propagate } from './propagate.as';
import { decide, isRefuted, refute, ticks, unassignAbove, values } from './trail.as';

/** The literals of the clause at hand, the most active first. */
let sorted = new StaticArray<i32>(0);
const MAX_SIZE = 100;

export function startVivifying(): void {
  sorted = new StaticArray<i32>(MAX_SIZE);
}

function vivifyClause(clause: i32): void {
  const size = sizeOf(clause);
  for (let at = 0; at < size; at++) {
    const literal = literalOf(clause, at);
    if (values[literal] > 0) return;
    let place = at;
    for (; place > 0 && activityOf(sorted[place - 1] >> 1) < activityOf(literal >> 1); place--)
      sorted[place] = sorted[place - 1];
    sorted[place] = literal;
  }

  let conflict = NO_CLAUSE;
  let implied = -1;
  for (let at = 0; at < size && conflict === NO_CLAUSE && implied < 0; at++) {
    const literal = sorted[at];
    if (values[literal] > 0) implied = literal;
    else if (values[literal] === 0) {
      decide(literal ^ 1);
      conflict = propagate();
    }
  }
  // The clause itself is among those propagated, so one of the two has happened.
  traceToDecisions(implied < 0 ? conflict : spellBinary(implied, implied));
  unassignAbove(0);
  let shorter = learnedSize;
  if (implied >= 0) learned[shorter++] = implied;
  if (shorter === size) return;

  const flags = arena[clause + INFO] & ((1 << GLUE_SHIFT) - 1);
  setFlags(clause, DELETED);
  addSimplified(learned, 0, shorter, flags | (min(glueOf(clause), shorter - 1) << GLUE_SHIFT));
  if (propagate() !== NO_CLAUSE) refute();
}

/** Takes the clauses with the least glue first, until `budget` ticks are spent. */
export function vivify(budget: i64): void {
  const limit = ticks + budget;
  for (let glue = 2; glue <= GOOD_GLUE; glue += 2) {
    for (let clause = FIRST_CLAUSE; clause < arenaEnd; clause = nextClause(clause)) {
      if (ticks > limit || isRefuted) return;
      if (!has(clause, LEARNED) || has(clause, DELETED | VIVIFIED)) continue;
      if (glueOf(clause) > glue || sizeOf(clause) > MAX_SIZE) continue;
      setFlags(clause, VIVIFIED);
      vivifyClause(clause);
    }
  }
}
