// The clauses of the learning search, and the lists that watch them.
//
// A clause is an index into `arena`, where these words stand: SIZE, INFO, RESUME, and then its literals.
// Each literal has a list of 8-byte watches: a blocker, which is another literal of the clause, and then the clause.
// A clause of three literals or more is in the lists of its first two. A binary clause is not in the arena at all: the
// blocker is its other literal, and in place of the index stands `~literal` of the list's own literal, which is negative.
// @inline all
import { variables } from '../formula.as';

export const SIZE = 0;
/** The flags below, and above them the glue: on how many decision levels a learned clause's literals lay. */
export const INFO = 1;
/** The position at which the last search for a literal to watch ended. */
export const RESUME = 2;
export const HEADER = 3;

export const LEARNED = 1;
export const DELETED = 2;
export const VIVIFIED = 4;
/** It took part in a conflict since the last forgetting, or in the period before that. */
export const USED = 8;
export const USED_BEFORE = 16;
export const GLUE_SHIFT = 8;

export const NO_CLAUSE = 0;
/** Room to spell out a binary clause, for code that reads every clause alike. */
const SPELLED = 1;
export const FIRST_CLAUSE = SPELLED + HEADER + 2;

export let arena = new StaticArray<i32>(0);
export let arenaEnd = 0;

export const WATCH = 8;

/** Addresses: the watches lie from `begin` up to `end`, and there is room up to `limit`. */
export class WatchList {
  begin: usize;
  end: usize;
  limit: usize;
}

let lists: usize = 0;

/** `room` says how many watches each literal's list should hold before it has to grow. */
export function startClauses(words: i32, room: StaticArray<i32>): void {
  arena = new StaticArray<i32>(FIRST_CLAUSE + words);
  arena[SPELLED + SIZE] = 2;
  arenaEnd = FIRST_CLAUSE;
  lists = heap.alloc(2 * variables * 16);
  let total = 0;
  for (let literal = 0; literal < 2 * variables; literal++) total += room[literal];
  let address = heap.alloc(total * WATCH);
  for (let literal = 0; literal < 2 * variables; literal++) {
    const list = watchesOf(literal);
    list.begin = list.end = address;
    list.limit = address += room[literal] * WATCH;
  }
}

export function watchesOf(literal: i32): WatchList {
  return changetype<WatchList>(lists + (literal << 4));
}

export function blockerAt(watch: usize): i32 {
  return load<i32>(watch);
}

export function clauseAt(watch: usize): i32 {
  return load<i32>(watch, 4);
}

export function addWatch(literal: i32, blocker: i32, clause: i32): void {
  const list = watchesOf(literal);
  if (list.end === list.limit) {
    const bytes = list.end - list.begin;
    const capacity = (bytes + WATCH) * 2;
    const begin = heap.alloc(capacity);
    memory.copy(begin, list.begin, bytes);
    list.begin = begin;
    list.end = begin + bytes;
    list.limit = begin + capacity;
  }
  const end = list.end;
  store<i32>(end, blocker);
  store<i32>(end, clause, 4);
  list.end = end + WATCH;
}

export function sizeOf(clause: i32): i32 {
  return arena[clause + SIZE];
}

export function literalOf(clause: i32, position: i32): i32 {
  return arena[clause + HEADER + position];
}

export function glueOf(clause: i32): i32 {
  return arena[clause + INFO] >> GLUE_SHIFT;
}

export function has(clause: i32, flags: i32): bool {
  return (arena[clause + INFO] & flags) !== 0;
}

export function setFlags(clause: i32, flags: i32): void {
  arena[clause + INFO] |= flags;
}

export function nextClause(clause: i32): i32 {
  return clause + HEADER + sizeOf(clause);
}

/** The clause is good until the next call. */
export function spellBinary(first: i32, second: i32): i32 {
  arena[SPELLED + HEADER] = first;
  arena[SPELLED + HEADER + 1] = second;
  return SPELLED;
}

/** Puts a clause in the arena, which may move, and watches nothing. */
export function storeClause(members: StaticArray<i32>, size: i32, info: i32): i32 {
  const clause = arenaEnd;
  arenaEnd += HEADER + size;
  if (arenaEnd > arena.length) {
    const larger = new StaticArray<i32>(2 * arenaEnd);
    memory.copy(changetype<usize>(larger), changetype<usize>(arena), 4 * clause);
    arena = larger;
  }
  const words = arena;
  words[clause + SIZE] = size;
  words[clause + INFO] = info;
  words[clause + RESUME] = 2;
  for (let at = 0; at < size; at++) words[clause + HEADER + at] = members[at];
  return clause;
}

/** Stores and watches a clause of two literals or more. Returns what stands for it as the reason of its first. */
export function addClause(members: StaticArray<i32>, size: i32, info: i32): i32 {
  const first = members[0];
  const second = members[1];
  const clause = size === 2 ? ~second : storeClause(members, size, info);
  addWatch(first, second, size === 2 ? ~first : clause);
  addWatch(second, first, clause);
  return clause;
}

/** The clauses stay readable until new ones overwrite them. */
export function emptyArena(): void {
  arenaEnd = FIRST_CLAUSE;
}
