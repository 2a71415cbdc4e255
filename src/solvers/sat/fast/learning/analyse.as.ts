// From a conflict to a learned clause: resolution up to the first unique implication point, then minimisation.
//
// Between calls every mark is 0. During one, `marked` lists the variables whose mark is not.

import { variables } from '../formula.as';
import {
  arena,
  GLUE_SHIFT,
  glueOf,
  HEADER,
  has,
  INFO,
  LEARNED,
  NO_CLAUSE,
  setFlags,
  sizeOf,
  spellBinary,
  USED,
} from './clauses.as';
import { bump } from './order.as';
import { assigned, level, levels, reasons, trail, values } from './trail.as';

/** Resolved on, or in the clause, or implied by what is in it. */
const COVERED: u8 = 1;
const NOT_IMPLIED: u8 = 2;
const MAX_DEPTH = 200;
/** A clause with no more glue than this is never forgotten. */
export const CORE_GLUE = 2;

/** The clause. Its first literal is the one of the conflict's level, and its second is of the next highest. */
export let learned = new StaticArray<i32>(0);
export let learnedSize = 0;
export let learnedGlue = 0;

let marks = new StaticArray<u8>(0);
let marked = new StaticArray<i32>(0);
let markedCount = 0;
/** A level is among those last counted if its stamp is `stamp`. */
let stamps = new StaticArray<i64>(0);
let stamp: i64 = 0;

export function startAnalysis(): void {
  learned = new StaticArray<i32>(variables + 1);
  marks = new StaticArray<u8>(variables);
  marked = new StaticArray<i32>(variables);
  stamps = new StaticArray<i64>(variables + 1);
  learnedSize = learnedGlue = markedCount = 0;
  stamp = 0;
}

function mark(variable: i32, kind: u8): void {
  marks[variable] = kind;
  marked[markedCount++] = variable;
}

function clearMarks(): void {
  for (let at = 0; at < markedCount; at++) marks[marked[at]] = 0;
  markedCount = 0;
}

function countLevels(words: StaticArray<i32>, from: i32, to: i32): i32 {
  const now = ++stamp;
  let count = 0;
  for (let at = from; at < to; at++) {
    const own = levels[words[at] >> 1];
    count += <i32>(stamps[own] !== now);
    stamps[own] = now;
  }
  return count;
}

function noteUse(clause: i32): void {
  setFlags(clause, USED);
  if (glueOf(clause) <= CORE_GLUE) return;
  const drop = glueOf(clause) - countLevels(arena, clause + HEADER, clause + HEADER + sizeOf(clause));
  if (drop > 0) arena[clause + INFO] -= drop << GLUE_SHIFT;
}

function resolveToFirstUip(conflict: i32): void {
  const words = arena;
  let clause = conflict;
  let size = 1;
  let unresolved = 0;
  let place = assigned;
  while (true) {
    if (has(clause, LEARNED)) noteUse(clause);
    for (let at = clause + HEADER, end = at + sizeOf(clause); at < end; at++) {
      const literal = words[at];
      const variable = literal >> 1;
      if (marks[variable] || levels[variable] === 0) continue;
      mark(variable, COVERED);
      learned[size] = literal;
      const isCurrent = <i32>(levels[variable] === level);
      unresolved += isCurrent;
      size += 1 - isCurrent;
    }
    do place--;
    while (!marks[trail[place] >> 1]);
    if (--unresolved === 0) break;
    clause = reasons[trail[place] >> 1];
    if (clause < 0) clause = spellBinary(trail[place], ~clause);
  }
  learned[0] = trail[place] ^ 1;
  learnedSize = size;
}

/** Whether the variable's value follows from those of the clause's other variables. */
function isImplied(variable: i32, depth: i32): bool {
  const reason = reasons[variable];
  if (reason === NO_CLAUSE || depth > MAX_DEPTH || stamps[levels[variable]] !== stamp) return false;
  const end = reason < 0 ? 1 : sizeOf(reason);
  for (let at = 0; at < end; at++) {
    const cause = (reason < 0 ? ~reason : arena[reason + HEADER + at]) >> 1;
    if (marks[cause] === COVERED || cause === variable || levels[cause] === 0) continue;
    if (marks[cause] === NOT_IMPLIED) return false;
    const implied = isImplied(cause, depth + 1);
    mark(cause, implied ? COVERED : NOT_IMPLIED);
    if (!implied) return false;
  }
  return true;
}

function minimise(): void {
  let size = 1;
  for (let at = 1; at < learnedSize; at++) {
    const literal = learned[at];
    if (isImplied(literal >> 1, 0)) continue;
    learned[size] = literal;
    if (levels[literal >> 1] > levels[learned[1] >> 1]) {
      learned[size] = learned[1];
      learned[1] = literal;
    }
    size++;
  }
  learnedSize = size;
}

/** The variables one step behind the clause are likely to matter next. */
function bumpReasons(): void {
  for (let at = 0; at < learnedSize; at++) mark(learned[at] >> 1, COVERED);
  for (let at = 1; at < learnedSize; at++) markCausesOf(learned[at] >> 1);
  for (let at = learnedSize; at < markedCount; at++) bump(marked[at]);
  clearMarks();
}

/** Fills `learned` and bumps the variables that took part. Returns the level on which the clause forces its first. */
export function analyse(conflict: i32): i32 {
  resolveToFirstUip(conflict);
  for (let at = 0; at < markedCount; at++) bump(marked[at]);
  learnedGlue = countLevels(learned, 1, learnedSize);
  minimise();
  clearMarks();
  bumpReasons();
  return learnedSize === 1 ? 0 : levels[learned[1] >> 1];
}

/** Fills `learned` with the negations of the decisions that led to the values of a clause's variables. */
export function traceToDecisions(start: i32): void {
  learnedSize = 0;
  markVariablesOf(start);
  for (let at = 0; at < markedCount; at++) {
    const variable = marked[at];
    if (reasons[variable] === NO_CLAUSE) learned[learnedSize++] = 2 * variable + <i32>(values[2 * variable] > 0);
    markCausesOf(variable);
  }
  clearMarks();
}

function markCausesOf(variable: i32): void {
  const reason = reasons[variable];
  if (reason !== NO_CLAUSE) markVariablesOf(reason < 0 ? spellBinary(2 * variable, ~reason) : reason);
}

function markVariablesOf(clause: i32): void {
  for (let at = clause + HEADER, end = at + sizeOf(clause); at < end; at++) {
    const variable = arena[at] >> 1;
    if (!marks[variable] && levels[variable] > 0) mark(variable, COVERED);
  }
}
