// The formula that is left at a node of the tree: its open variables, and its clauses without their false literals.
//
// A node has its own copy, so going back undoes nothing. Clauses of one size stand back to back in one list. The loops
// write each clause whether or not it stays, and move on only if it does, so there is no branch to mispredict.
import { clauses, literals, starts, variables } from '../formula.as';
import { bytesOfLiterals, FALSE, Literal, literalAt, literalNumbered, OPEN, SLOT, setValue, TRUE } from './literal.as';

/** Literals lie from the address `begin` up to `end`. */
export class List {
  begin: usize;
  end: usize;

  constructor(capacity: i32) {
    this.begin = this.end = heap.alloc(capacity * SLOT);
  }
}

export class Node {
  /** The positive literal of each open variable. */
  open: List = new List(variables + 1);
  /** By size, from 2 up to `width`. */
  clauses: StaticArray<List> = new StaticArray<List>(width + 1);
  /** Whether a second branch is yet to be searched, and where the literals are saved for it. */
  hasSecond: bool = false;
  second: usize = heap.alloc(bytesOfLiterals());
  /** The share of the whole tree that lies in one of its branches. */
  share: f64 = 1;
  /** Made when it is first needed, and then used for every child in turn. */
  child: Node | null = null;

  constructor(public parent: Node | null) {
    for (let size = 2; size <= width; size++) this.clauses[size] = new List(size * (clauses + 1));
  }
}

/** The size of every clause of the whole formula. */
export let width = 0;
let hasAssigned = false;
let hasConflict = false;

export function rootNode(): Node {
  width = starts[1];
  const root = new Node(null);
  for (let variable = 0; variable < variables; variable++) append(root.open, literalNumbered(2 * variable));
  for (let at = 0; at < literals.length; at++) append(root.clauses[width], literalNumbered(literals[at]));
  return root;
}

function append(list: List, literal: Literal): void {
  store<Literal>(list.end, literal);
  list.end += SLOT;
}

export function lengthOf(list: List): i32 {
  return <i32>(list.end - list.begin) / SLOT;
}

export function hasClauses(node: Node): bool {
  for (let size = 2; size <= width; size++) if (lengthOf(node.clauses[size]) > 0) return true;
  return false;
}

/** For a clause in which all literals are false, or all but one. */
function assignUnit(clause: usize, size: i32): void {
  for (let at = clause; at < clause + size * SLOT; at += SLOT) {
    if (literalAt(at).value === FALSE) continue;
    setValue(literalAt(at), TRUE);
    hasAssigned = true;
    return;
  }
  hasConflict = true;
}

function reducePairs(from: List, pairs: List): void {
  let write = pairs.begin;
  for (let at = from.begin, end = from.end; at < end; at += 2 * SLOT) {
    const sum = literalAt(at).value + literalAt(at + SLOT).value;
    if (<u32>(sum - 1) < 2) assignUnit(at, 2);
    store<u64>(write, load<u64>(at));
    write += select(2 * SLOT, 0, sum === 0);
  }
  pairs.end = write;
}

function reduceTriples(from: List, triples: List, pairs: List): void {
  let triple = triples.begin;
  let pair = pairs.end;
  for (let at = from.begin, end = from.end; at < end; at += 3 * SLOT) {
    const a = literalAt(at);
    const b = literalAt(at + SLOT);
    const c = literalAt(at + 2 * SLOT);
    const sum = a.value + b.value + c.value;
    if (<u32>(sum - 2) < 2) assignUnit(at, 3);
    store<Literal>(triple, a);
    store<Literal>(triple, b, SLOT);
    store<Literal>(triple, c, 2 * SLOT);
    triple += select(3 * SLOT, 0, sum === 0);
    store<Literal>(pair, select(c, a, a.value));
    store<Literal>(pair, select(c, b, b.value), SLOT);
    pair += select(2 * SLOT, 0, sum === 1);
  }
  triples.end = triple;
  pairs.end = pair;
}

function reduceLonger(from: List, size: i32, lists: StaticArray<List>): void {
  const end = from.end;
  lists[size].end = lists[size].begin;
  for (let clause = from.begin; clause < end; clause += size * SLOT) {
    let left = size;
    for (let at = 0; at < size; at++) left -= literalAt(clause + at * SLOT).value;
    if (<u32>left < 2) assignUnit(clause, size);
    if (left < 2) continue;
    let write = lists[left].end;
    for (let at = 0; at < size; at++) {
      const literal = literalAt(clause + at * SLOT);
      store<Literal>(write, literal);
      write += select(0, SLOT, literal.value);
    }
    lists[left].end = write;
  }
}

/** Fills `to` with what the current values leave of `from`, after unit propagation. Returns false at a conflict. */
export function reduce(from: Node, to: Node): bool {
  hasConflict = false;
  let source = from.clauses;
  do {
    hasAssigned = false;
    reducePairs(source[2], to.clauses[2]);
    reduceTriples(source[3], to.clauses[3], to.clauses[2]);
    for (let size = 4; size <= width; size++) reduceLonger(source[size], size, to.clauses);
    if (hasConflict) return false;
    source = to.clauses;
  } while (hasAssigned);

  let write = to.open.begin;
  for (let at = from.open.begin, end = from.open.end; at < end; at += SLOT) {
    store<Literal>(write, literalAt(at));
    write += select(SLOT, 0, literalAt(at).value === OPEN);
  }
  to.open.end = write;
  return true;
}
