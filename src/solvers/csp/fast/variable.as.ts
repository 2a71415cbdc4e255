// A variable's domain, as a set of positions. numbering.ts says which value stands at each.
//
// The words of the set follow the variable's fields, 64 positions to a word. A variable is _narrow_ if it has one word, and
// _fixed_ if it has one position left. No domain is ever empty: a function that would empty one returns false instead.
// @inline all

import { Arc } from './arc.as';
import { Price } from './costs.as';
import { announce, Propagator, VALUE_LOST } from './propagate.as';
import { save } from './trail.as';
import { confineWide, findBounds } from './wide.as';

export const NONE = -1;
export const ALL: u64 = ~(<u64>0);

export class Variable {
  // The trail saves these four together.
  low: i32 = 0;
  high: i32 = 0;
  size: i32 = 0;
  /** Those that come before this place in `order` are lost. */
  firstInOrder: i32 = 0;

  /** Its positions are those below this. */
  span: i32 = 0;
  /** The strongest change that has not been passed on, or 0, and the propagator that made it, unless several did. */
  change: i32 = 0;
  changedBy: Propagator | null = null;
  /** How much it has had to do with dead ends. */
  weight: f32 = 0;

  /** Pairs of a variable and a shift. Once this one is fixed, that one loses the position plus the shift. */
  rivals: Array<i32> = [];
  arcs: Array<Arc> = [];
  watchers: Array<Propagator> = [];

  number: i32 = 0;
  /** Its positions, in the order in which they are tried, unless that is ascending. */
  order: StaticArray<f64> | null = null;
  price: Price | null = null;
  firstWord: u64 = 0;
}

export let variables = new StaticArray<Variable>(0);

export function startVariables(count: i32): void {
  variables = new StaticArray<Variable>(count);
}

export function addVariable(number: i32, span: i32, positions: StaticArray<f64>): void {
  const bytes = 8 * wordsFor(span);
  const fields = offsetof<Variable>('firstWord');
  const variable = changetype<Variable>(heap.alloc(fields + bytes));
  memory.copy(changetype<usize>(variable), changetype<usize>(new Variable()), fields);
  memory.fill(addressOf(variable, 0), 0, bytes);
  variable.number = number;
  variable.span = span;
  variable.size = positions.length;
  for (let at = 0; at < positions.length; at++) {
    const position = <i32>positions[at];
    store<u64>(addressOf(variable, position >> 6), wordOf(variable, position >> 6) | bitOf(position));
    if (position < variable.high) variable.order = positions;
    else variable.high = position;
  }
  variable.low = nextOf(variable, NONE);
  variables[number] = variable;
}

export function variablesOf(numbers: StaticArray<f64>): StaticArray<Variable> {
  const scope = new StaticArray<Variable>(numbers.length);
  for (let at = 0; at < scope.length; at++) scope[at] = variables[<i32>numbers[at]];
  return scope;
}

export function isNarrow(variable: Variable): bool {
  return variable.span <= 64;
}

export function wordsFor(bits: i32): i32 {
  return (bits + 63) >> 6;
}

/** Within its word. */
export function bitOf(position: i32): u64 {
  return (<u64>1) << position;
}

export function addressOf(variable: Variable, index: i32): usize {
  return changetype<usize>(variable) + offsetof<Variable>('firstWord') + 8 * index;
}

export function wordOf(variable: Variable, index: i32): u64 {
  return load<u64>(addressOf(variable, index));
}

export function has(variable: Variable, position: i32): bool {
  const isInside = <u32>position < <u32>variable.span;
  return <bool>(<i32>isInside & <i32>(wordOf(variable, select(position >> 6, 0, isInside)) >>> position));
}

/** The lowest position above this one, or NONE. */
export function nextOf(variable: Variable, position: i32): i32 {
  if (position >= variable.high) return NONE;
  let index = (position + 1) >> 6;
  let word = wordOf(variable, index) & (ALL << (position + 1));
  while (word === 0) word = wordOf(variable, ++index);
  return 64 * index + <i32>ctz(word);
}

/** Of one word, it keeps only the positions in the mask. */
export function keep(variable: Variable, index: i32, mask: u64): bool {
  const address = addressOf(variable, index);
  const lost = load<u64>(address) & ~mask;
  if (lost === 0) return true;
  const size = variable.size - <i32>popcnt(lost);
  if (size === 0) return false;

  save(address, changetype<usize>(variable));
  const kept = load<u64>(address) & mask;
  store<u64>(address, kept);
  const width = variable.high - variable.low;
  if (variable.high < 64) {
    variable.low = <i32>ctz(kept);
    variable.high = 63 - <i32>clz(kept);
  } else findBounds(variable);
  variable.size = size;
  announce(variable, VALUE_LOST + <i32>(variable.high - variable.low < width) + <i32>(size === 1));
  return true;
}

export function remove(variable: Variable, position: i32): bool {
  return !has(variable, position) || keep(variable, position >> 6, ~bitOf(position));
}

/** Keeps the positions from `low` to `high`, both of which lie within its bounds. */
export function confine(variable: Variable, low: i32, high: i32): bool {
  return variable.high < 64
    ? keep(variable, 0, (ALL << low) & (ALL >>> (63 - high)))
    : confineWide(variable, low, high);
}
