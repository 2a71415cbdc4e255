// The assignment of the learning search.
//
// `trail` lists the true literals in the order they were assigned. Level 0 holds what follows from the formula alone,
// and each further level opens with a decision. The literals before `head` have been propagated: a clause that watches
// the negation of one of them has a true literal, on the same level or a lower one.
// @inline all

import { variables } from '../formula.as';
import { NO_CLAUSE } from './clauses.as';

/** For each literal: 1 if it is true, -1 if it is false and 0 if it is open. */
export let values = new StaticArray<i8>(0);
/** For each assigned variable: its level, and the clause that forced it, as it stands in a watch, or NO_CLAUSE. */
export let levels = new StaticArray<i32>(0);
export let reasons = new StaticArray<i32>(0);
export let trail = new StaticArray<i32>(0);
export let assigned = 0;
let head = 0;
export let level = 0;
/** Where on the trail each level starts. */
export let levelStarts = new StaticArray<i32>(0);
/** Whether the empty clause has been derived. */
export let isRefuted = false;
/** Work done, in lists and clauses visited. Effort is shared out by it and never by a clock, so a solve is repeatable. */
export let ticks: i64 = 0;

export function startTrail(): void {
  values = new StaticArray<i8>(2 * variables);
  levels = new StaticArray<i32>(variables);
  reasons = new StaticArray<i32>(variables);
  trail = new StaticArray<i32>(variables);
  levelStarts = new StaticArray<i32>(variables + 2);
  assigned = head = level = 0;
  isRefuted = false;
  ticks = 0;
}

export function assign(literal: i32, reason: i32): void {
  store<u16>(changetype<usize>(values) + (literal & ~1), literal & 1 ? 0x01ff : 0xff01);
  levels[literal >> 1] = level;
  reasons[literal >> 1] = reason;
  trail[assigned++] = literal;
}

export function decide(literal: i32): void {
  levelStarts[++level] = assigned;
  assign(literal, NO_CLAUSE);
}

export function refute(): void {
  isRefuted = true;
}

/** Takes back the levels above `target`, of which there is at least one. */
export function unassignAbove(target: i32): void {
  const start = levelStarts[target + 1];
  for (let at = start; at < assigned; at++) store<u16>(changetype<usize>(values) + (trail[at] & ~1), 0);
  assigned = head = start;
  level = target;
}

export function isPropagated(): bool {
  return head === assigned;
}

export function nextToPropagate(): i32 {
  return trail[head++];
}

export function addTicks(work: i32): void {
  ticks += work;
}
