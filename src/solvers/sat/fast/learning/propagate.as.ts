// Unit propagation by two watched literals. clauses.as.ts has the layout, and trail.as.ts the invariant.
// Each helper has one caller, so the compiler makes one function of them all.
import { addWatch, arena, HEADER, NO_CLAUSE, RESUME, SIZE, spellBinary, WATCH, watchesOf } from './clauses.as';
import { addTicks, assign, isPropagated, nextToPropagate, values } from './trail.as';

/** The address of a literal that is not false, from the third on, or 0. It goes round from where it last stopped. */
function findUnfalsified(words: usize, value: StaticArray<i8>): usize {
  const third = words + 4 * (HEADER + 2);
  const resume = words + 4 * (HEADER + load<i32>(words, 4 * RESUME));
  const end = words + 4 * (HEADER + load<i32>(words, 4 * SIZE));
  let at = resume;
  do {
    if (value[load<i32>(at)] >= 0) return at;
    at += 4;
    at = select<usize>(third, at, at === end);
  } while (at !== resume);
  return 0;
}

/** Visits the clauses that watch a literal that has become false. Returns one in conflict, or NO_CLAUSE. */
function visitWatches(falsified: i32): i32 {
  const value = values;
  const list = watchesOf(falsified);
  const end = list.end;
  let read = list.begin;
  let write = read;
  let conflict = NO_CLAUSE;
  addTicks(2 + <i32>((end - read) >> 4));
  while (read < end) {
    const watch = load<i64>(read);
    store<i64>(write, watch);
    read += WATCH;
    write += WATCH;
    const blocker = <i32>watch;
    if (value[blocker] > 0) continue;

    const clause = <i32>(watch >> 32);
    if (clause < 0) {
      if (value[blocker] < 0) {
        conflict = spellBinary(blocker, falsified);
        break;
      }
      assign(blocker, clause);
      continue;
    }

    const words = changetype<usize>(arena) + 4 * clause;
    const other = load<i32>(words, 4 * HEADER) ^ load<i32>(words, 4 * HEADER + 4) ^ falsified;
    if (value[other] > 0) {
      store<i32>(write - WATCH, other);
      continue;
    }
    const found = findUnfalsified(words, value);
    if (found) {
      const literal = load<i32>(found);
      store<i32>(words, <i32>((found - words) >> 2) - HEADER, 4 * RESUME);
      store<i32>(words, other, 4 * HEADER);
      store<i32>(words, literal, 4 * HEADER + 4);
      store<i32>(found, falsified);
      addWatch(literal, other, clause);
      write -= WATCH;
    } else if (value[other] < 0) {
      conflict = clause;
      break;
    } else assign(other, clause);
  }
  for (; read < end; read += WATCH, write += WATCH) store<i64>(write, load<i64>(read));
  list.end = write;
  return conflict;
}

/** Returns a clause in conflict, or NO_CLAUSE. */
export function propagate(): i32 {
  let conflict = NO_CLAUSE;
  while (conflict === NO_CLAUSE && !isPropagated()) conflict = visitWatches(nextToPropagate() ^ 1);
  return conflict;
}
