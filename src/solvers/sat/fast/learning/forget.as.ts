// Keeps the learning search's clauses few: forgets learned ones, and drops what level 0 has settled.

import { variables } from '../formula.as';
import { CORE_GLUE } from './analyse.as';
import {
  addClause,
  arena,
  arenaEnd,
  blockerAt,
  clauseAt,
  DELETED,
  emptyArena,
  FIRST_CLAUSE,
  glueOf,
  HEADER,
  has,
  INFO,
  LEARNED,
  NO_CLAUSE,
  nextClause,
  setFlags,
  sizeOf,
  USED,
  USED_BEFORE,
  WATCH,
  watchesOf,
} from './clauses.as';
import { assign, assigned, level, reasons, refute, trail, values } from './trail.as';

/** A clause with no more glue than this may go unused for one more period than the others. */
export const GOOD_GLUE = 6;
/** Clauses are ranked by glue and then by size, each capped at this. */
const CAP = 63;
const RANKS = changetype<StaticArray<i32>>(memory.data(4 * (CAP + 1) * (CAP + 1), 4));

let members = new StaticArray<i32>(0);

export function startForgetting(): void {
  members = new StaticArray<i32>(variables);
}

/** On level 0: adds a clause without its false literals, unless it has a true one. It does not propagate. */
export function addSimplified(words: StaticArray<i32>, from: i32, to: i32, info: i32): void {
  let size = 0;
  for (let at = from; at < to; at++) {
    const literal = words[at];
    const value = level === 0 ? values[literal] : 0;
    if (value > 0) return;
    if (value === 0) members[size++] = literal;
  }
  if (size === 0) refute();
  else if (size === 1) assign(members[0], NO_CLAUSE);
  else addClause(members, size, info);
}

/** Closes the gaps in the arena, and watches its clauses afresh. What is assigned loses its reason. */
export function compact(): void {
  for (let at = 0; at < assigned; at++) reasons[trail[at] >> 1] = NO_CLAUSE;
  for (let literal = 0; literal < 2 * variables; literal++) {
    const list = watchesOf(literal);
    let write = list.begin;
    for (let read = write; read < list.end; read += WATCH) {
      store<i64>(write, load<i64>(read));
      if (clauseAt(read) < 0 && (level > 0 || values[blockerAt(read)] <= 0)) write += WATCH;
    }
    list.end = write;
  }
  const end = arenaEnd;
  emptyArena();
  for (let clause = FIRST_CLAUSE, next = 0; clause < end; clause = next) {
    next = nextClause(clause);
    if (!has(clause, DELETED)) addSimplified(arena, clause + HEADER, next, arena[clause + INFO]);
  }
}

/** From 1, and higher for a clause that is less worth keeping. 0 for one that must stay. */
function rankOf(clause: i32): i32 {
  const glue = glueOf(clause);
  if (!has(clause, LEARNED) || has(clause, DELETED) || glue <= CORE_GLUE) return 0;
  if (has(clause, glue <= GOOD_GLUE ? USED | USED_BEFORE : USED)) return 0;
  return min(glue, CAP) * (CAP + 1) + min(sizeOf(clause), CAP);
}

/** Deletes the worse three quarters of the learned clauses that have not been used lately. */
export function forget(): void {
  memory.fill(changetype<usize>(RANKS), 0, 4 * (CAP + 1) * (CAP + 1));
  let candidates = 0;
  for (let clause = FIRST_CLAUSE; clause < arenaEnd; clause = nextClause(clause)) {
    RANKS[rankOf(clause)]++;
    candidates++;
  }
  let cut = 1;
  for (let kept = (candidates - RANKS[0]) / 4; kept > RANKS[cut]; cut++) kept -= RANKS[cut];

  for (let clause = FIRST_CLAUSE; clause < arenaEnd; clause = nextClause(clause)) {
    if (rankOf(clause) >= cut) setFlags(clause, DELETED);
    const info = arena[clause + INFO];
    arena[clause + INFO] = (info & ~(USED | USED_BEFORE)) | (info & USED ? USED_BEFORE : 0);
  }
}
