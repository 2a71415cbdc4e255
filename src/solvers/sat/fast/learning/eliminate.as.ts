// Bounded variable elimination: a variable's clauses give way to their resolvents, if those are no more in number.
// Along the way, a clause deletes those that it subsumes, and shortens those that it subsumes but for one sign.
//
// It runs on level 0. Meanwhile every clause that is not learned stands in the arena, even a binary one, and is in the
// watch list of each of its literals, with its signature as the blocker: bit `variable % 32` for each of its variables.
// A deleted clause leaves a list when the list is next tidied. Units are assigned, and propagated only afterwards.

import { holdsInModel, setInModel, variables } from '../formula.as';
import {
  addWatch,
  arenaEnd,
  blockerAt,
  clauseAt,
  DELETED,
  FIRST_CLAUSE,
  has,
  LEARNED,
  literalOf,
  NO_CLAUSE,
  nextClause,
  setFlags,
  sizeOf,
  storeClause,
  WATCH,
  watchesOf,
} from './clauses.as';
import { compact } from './forget.as';
import { isEliminated, NO_LITERAL } from './order.as';
import { addTicks, assign, isRefuted, refute, ticks, values } from './trail.as';

const MAX_RESOLVENT = 20;
const MAX_PAIRS = 2000;
const MAX_OCCURRENCES = 1000;
const ALWAYS_HOLDS = -1;

/** The clauses that were taken out. Each is its literals, the eliminated one first, and then its size. */
let removed: i32[] = [];
let members = new StaticArray<i32>(0);
/** By literal: whether it is in the clause at hand. */
let isMarked = new StaticArray<bool>(0);
/** By variable: whether its clauses have changed since it was last tried. */
let isTouched = new StaticArray<bool>(0);
/** The clauses before this one have been tried for subsumption. */
let unchecked = 0;

export function startElimination(): void {
  removed = [];
  members = new StaticArray<i32>(variables + 2);
  isMarked = new StaticArray<bool>(2 * variables);
  isTouched = new StaticArray<bool>(variables).fill(true);
  unchecked = 0;
}

function signatureOf(clause: i32): i32 {
  let signature = 0;
  for (let at = 0; at < sizeOf(clause); at++) signature |= 1 << (literalOf(clause, at) >> 1);
  return signature;
}

function list(clause: i32): void {
  const signature = signatureOf(clause);
  for (let at = 0; at < sizeOf(clause); at++) addWatch(literalOf(clause, at), signature, clause);
}

function occurrences(literal: i32): i32 {
  return <i32>((watchesOf(literal).end - watchesOf(literal).begin) / WATCH);
}

function occurrence(literal: i32, index: i32): i32 {
  return clauseAt(watchesOf(literal).begin + index * WATCH);
}

function tidy(literal: i32): void {
  const watches = watchesOf(literal);
  let write = watches.begin;
  addTicks(occurrences(literal));
  for (let read = write; read < watches.end; read += WATCH) {
    store<i64>(write, load<i64>(read));
    if (!has(clauseAt(read), DELETED)) write += WATCH;
  }
  watches.end = write;
}

function setMarks(clause: i32, to: bool): void {
  for (let at = 0; at < sizeOf(clause); at++) isMarked[literalOf(clause, at)] = to;
}

function remove(clause: i32): void {
  setFlags(clause, DELETED);
  for (let at = 0; at < sizeOf(clause); at++) isTouched[literalOf(clause, at) >> 1] = true;
}

/** Adds the clause in `members`. */
function add(size: i32): void {
  if (size === 0) refute();
  else if (size === 1) assign(members[0], NO_CLAUSE);
  else if (size > 1) list(storeClause(members, size, 0));
}

/** Appends to `members` a clause's open literals but the marked ones and `except`. Returns the size, or ALWAYS_HOLDS. */
function gather(clause: i32, except: i32, from: i32, skipsMarked: bool): i32 {
  let size = from;
  for (let at = 0; at < sizeOf(clause); at++) {
    const literal = literalOf(clause, at);
    if (literal === except || values[literal] < 0 || (skipsMarked && isMarked[literal])) continue;
    if (values[literal] > 0 || (skipsMarked && isMarked[literal ^ 1])) return ALWAYS_HOLDS;
    members[size++] = literal;
  }
  return size;
}

/** Deletes or shortens `other` if the marked clause, of `size` literals, allows it. */
function subsumeOne(other: i32, size: i32): void {
  let shared = 0;
  let opposed = NO_LITERAL;
  for (let at = 0; at < sizeOf(other); at++) {
    const literal = literalOf(other, at);
    shared += <i32>isMarked[literal];
    if (isMarked[literal ^ 1]) opposed = literal;
  }
  addTicks(1 + (sizeOf(other) >> 2));
  if (shared + <i32>(opposed !== NO_LITERAL) < size) return;
  remove(other);
  if (shared < size) add(gather(other, opposed, 0, false));
}

function subsumeWith(clause: i32): void {
  let rarest = 0;
  let fewest = MAX_OCCURRENCES;
  for (let at = 0; at < sizeOf(clause); at++) {
    const literal = literalOf(clause, at);
    const count = occurrences(literal) + occurrences(literal ^ 1);
    if (count < fewest) rarest = literal;
    fewest = min(fewest, count);
  }
  if (fewest === MAX_OCCURRENCES) return;
  addTicks(4 + (fewest >> 2));
  const signature = signatureOf(clause);
  setMarks(clause, true);
  for (let literal = rarest & ~1; literal <= (rarest | 1); literal++) {
    for (let index = 0, count = occurrences(literal); index < count; index++) {
      const watch = watchesOf(literal).begin + index * WATCH;
      const other = clauseAt(watch);
      if (signature & ~blockerAt(watch) || other === clause || has(other, DELETED)) continue;
      subsumeOne(other, sizeOf(clause));
    }
  }
  setMarks(clause, false);
}

function subsumeWithNew(limit: i64): void {
  for (; unchecked < arenaEnd && ticks < limit; unchecked = nextClause(unchecked)) {
    if (!has(unchecked, LEARNED | DELETED)) subsumeWith(unchecked);
  }
}

/** Goes through the resolvents on a variable, and adds them if told to. Returns whether they are few and short enough. */
function resolve(variable: i32, adds: bool): bool {
  const positive = 2 * variable;
  const negative = positive + 1;
  let allowed = occurrences(positive) + occurrences(negative);
  for (let index = 0; index < occurrences(positive) && allowed >= 0; index++) {
    const clause = occurrence(positive, index);
    setMarks(clause, true);
    for (let partner = 0; partner < occurrences(negative) && allowed >= 0; partner++) {
      let size = gather(occurrence(negative, partner), negative, 0, true);
      if (size !== ALWAYS_HOLDS) size = gather(clause, positive, size, false);
      addTicks(2);
      if (adds) add(size);
      else if (size > MAX_RESOLVENT) allowed = -1;
      else if (size !== ALWAYS_HOLDS) allowed--;
    }
    setMarks(clause, false);
  }
  return allowed >= 0;
}

function tryToEliminate(variable: i32): void {
  isTouched[variable] = false;
  if (!resolve(variable, false)) return;
  resolve(variable, true);
  isEliminated[variable] = true;
  for (let literal = 2 * variable; literal <= 2 * variable + 1; literal++) {
    for (let index = 0; index < occurrences(literal); index++) {
      const clause = occurrence(literal, index);
      removed.push(literal);
      for (let at = 0; at < sizeOf(clause); at++) {
        if (literalOf(clause, at) !== literal) removed.push(literalOf(clause, at));
      }
      removed.push(sizeOf(clause));
      remove(clause);
    }
  }
}

/** Tries each touched variable that has at most so many pairs of clauses. Returns whether there was one. */
function sweep(maxPairs: i32, limit: i64): bool {
  let hasTried = false;
  addTicks(variables >> 3);
  for (let variable = 0; variable < variables && ticks < limit && !isRefuted; variable++) {
    if (!isTouched[variable] || isEliminated[variable] || values[2 * variable]) continue;
    tidy(2 * variable);
    tidy(2 * variable + 1);
    if (<i64>occurrences(2 * variable) * occurrences(2 * variable + 1) > maxPairs) continue;
    tryToEliminate(variable);
    subsumeWithNew(limit);
    hasTried = true;
  }
  return hasTried;
}

function listOccurrences(): void {
  for (let literal = 0; literal < 2 * variables; literal++) {
    const watches = watchesOf(literal);
    for (let watch = watches.begin; watch < watches.end; watch += WATCH) {
      members[0] = literal;
      members[1] = blockerAt(watch);
      if (clauseAt(watch) < 0 && literal < members[1] && !values[literal] && !values[members[1]])
        storeClause(members, 2, 0);
    }
    watches.end = watches.begin;
  }
  for (let clause = FIRST_CLAUSE; clause < arenaEnd; clause = nextClause(clause)) {
    if (!has(clause, LEARNED | DELETED)) list(clause);
  }
}

/** Everything must have been propagated. It stops early after `budget` ticks. */
export function eliminate(budget: i64): void {
  const limit = ticks + budget;
  listOccurrences();
  unchecked = FIRST_CLAUSE;
  subsumeWithNew(limit - budget / 2);
  unchecked = arenaEnd;
  // The cheapest variables go first.
  for (let maxPairs = 2; maxPairs < MAX_PAIRS; maxPairs *= 2) sweep(maxPairs, limit);
  while (sweep(MAX_PAIRS, limit));

  for (let clause = FIRST_CLAUSE; clause < arenaEnd; clause = nextClause(clause)) {
    for (let at = 0; at < sizeOf(clause); at++) {
      if (isEliminated[literalOf(clause, at) >> 1]) setFlags(clause, DELETED);
    }
  }
  compact();
}

/** Gives the eliminated variables values that satisfy their clauses, the last to go first. */
export function completeModel(): void {
  for (let end = removed.length - 1; end > 0; end -= removed[end] + 1) {
    const start = end - removed[end];
    let at = start;
    while (at < end && !holdsInModel(removed[at])) at++;
    if (at === end) setInModel(removed[start]);
  }
}
