// A sum prunes by its bounds. An equation with two open terms and no other weights than 1 and -1 maps each domain onto the other.
//
// A term is its weight times the distance of its variable's value from that at position 0.
// @inline all
import { BOUND_MOVED, levelOf, NEVER, Propagator, VALUE_LOST } from './propagate.as';
import { saveFields } from './trail.as';
import { ALL, confine, keep, Variable, variablesOf } from './variable.as';

/** Beyond every sum, and far from an overflow. */
const ENDLESS: f64 = 2 ** 60;

class Term {
  constructor(
    readonly variable: Variable,
    /** For each position, unless that is its own distance. */
    readonly distances: StaticArray<f64> | null,
    readonly weight: i64,
  ) {}
}

function distanceOf(term: Term, position: i32, isDense: bool): i64 {
  const distances = term.distances;
  return !isDense && distances ? <i64>distances[position] : <i64>position;
}

/** How many positions are at less than this distance. */
function countBelow(term: Term, distance: i64, isDense: bool): i32 {
  const distances = term.distances;
  if (isDense || !distances) return <i32>distance;
  let low = 0;
  for (let high = distances.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (<i64>distances[middle] < distance) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Swaps each `size` bits with their neighbours. */
function swapped(word: u64, size: u64): u64 {
  const lower = ALL / ((1 << size) + 1);
  return ((word >>> size) & lower) | ((word & lower) << size);
}

function reversed(word: u64): u64 {
  return swapped(swapped(swapped(bswap<u64>(word), 4), 2), 1);
}

function shifted(word: u64, by: i32): u64 {
  return by >= 0 ? word << by : word >>> -by;
}

/** Whether it is plus or minus the position of a variable that has none past its first word. */
function isPlain(term: Term): bool {
  return abs(term.weight) === 1 && !term.distances && term.variable.high < 64;
}

/** Two plain terms must add up to a total that lies within their bounds. So each domain is the other, shifted or mirrored. */
function matchPair(one: Term, other: Term, total: i64): bool {
  const first = one.variable;
  const second = other.variable;
  const by = <i32>(one.weight * total);
  if (one.weight !== other.weight) {
    return keep(first, 0, shifted(second.firstWord, by)) && keep(second, 0, shifted(first.firstWord, -by));
  }
  return (
    keep(first, 0, shifted(reversed(second.firstWord), by - 63)) &&
    keep(second, 0, shifted(reversed(first.firstWord), by - 63))
  );
}

/** Its first `count` terms are open, and the others add up to `amount`. */
class Sum extends Propagator {
  terms: StaticArray<Term> = new StaticArray<Term>(0);
  least: i64 = 0;
  most: i64 = 0;
  isDense: bool = true;

  prune(): bool {
    return this.isDense ? pruneSum(this, true) : pruneSum(this, false);
  }
}

/** Takes `rise` and `fall`: how far the sum may rise above the least that it can be, and fall below the greatest. */
function narrowTerm(term: Term, rise: i64, fall: i64, isDense: bool): bool {
  const variable = term.variable;
  const size = abs(term.weight);
  const low = distanceOf(term, variable.low, isDense);
  const high = distanceOf(term, variable.high, isDense);
  const width = size * (high - low);
  if (width <= min(rise, fall)) return true;
  let up = min(width, select(rise, fall, term.weight > 0));
  let down = min(width, select(fall, rise, term.weight > 0));
  if (size > 1) {
    up /= size;
    down /= size;
  }
  return confine(variable, countBelow(term, high - down, isDense), countBelow(term, low + up + 1, isDense) - 1);
}

function pruneSum(sum: Sum, isDense: bool): bool {
  const terms = sum.terms;
  let count = sum.count;
  let fixed = sum.amount;
  let wokenBy = BOUND_MOVED;
  while (true) {
    let low = fixed;
    let high = fixed;
    let widest: i64 = 0;
    for (let at = 0; at < count; at++) {
      const term = terms[at];
      const atLow = term.weight * distanceOf(term, term.variable.low, isDense);
      const atHigh = term.weight * distanceOf(term, term.variable.high, isDense);
      low += min(atLow, atHigh);
      high += max(atLow, atHigh);
      widest = max(widest, abs(atHigh - atLow));
      if (atLow === atHigh) {
        fixed += atLow;
        terms[at--] = terms[--count];
        terms[count] = term;
      }
    }
    const rise = sum.most - low;
    const fall = high - sum.least;
    if ((rise | fall) < 0) return false;
    if (count === 2 && sum.least === sum.most && isPlain(terms[0]) && isPlain(terms[1])) wokenBy = VALUE_LOST;
    else if (high - low <= min(rise, fall)) wokenBy = NEVER;
    if (wokenBy !== BOUND_MOVED || widest <= min(rise, fall)) break;
    for (let at = 0; at < count; at++) if (!narrowTerm(terms[at], rise, fall, isDense)) return false;
  }

  if (count !== sum.count || wokenBy !== <i32>sum.wokenBy) {
    saveFields(sum);
    sum.wokenBy = <u16>wokenBy;
    sum.level = levelOf(count);
    sum.count = count;
    sum.amount = fixed;
  }
  return wokenBy !== VALUE_LOST || matchPair(terms[0], terms[1], sum.most - fixed);
}

/** `distances` has the address of each variable's, or 0. */
export function addSum(
  numbers: StaticArray<f64>,
  weights: StaticArray<f64>,
  distances: StaticArray<f64>,
  least: f64,
  most: f64,
): void {
  const scope = variablesOf(numbers);
  const sum = new Sum(scope, BOUND_MOVED, levelOf(scope.length));
  sum.count = scope.length;
  sum.terms = new StaticArray<Term>(scope.length);
  for (let at = 0; at < scope.length; at++) {
    sum.terms[at] = new Term(scope[at], changetype<StaticArray<f64> | null>(<usize>distances[at]), <i64>weights[at]);
    if (distances[at] !== 0) sum.isDense = false;
  }
  // The heavier a term, the more its value settles.
  let heaviest: f64 = 0;
  for (let at = 0; at < scope.length; at++) heaviest = max(heaviest, abs(weights[at]));
  for (let at = 0; at < scope.length; at++) scope[at].weight -= <f32>(1 - abs(weights[at]) / heaviest);
  sum.least = <i64>max(least, -ENDLESS);
  sum.most = <i64>min(most, ENDLESS);
}
