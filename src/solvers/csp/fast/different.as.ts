// An allDifferent. Its pairs are rivals, which is all that a right answer needs. As a group it also counts values.
// @inline all
import { levelOf, Propagator, VALUE_LOST } from './propagate.as';
import { trailLength } from './trail.as';
import { bitOf, keep, Variable, variables, variablesOf } from './variable.as';

/** A rival weighs little, since a group has very many. */
const RIVAL_WEIGHT: f32 = 0.1;
/** After it has found nothing, `reserveValues` is left out of this many turns. */
const REST = 15;
/** For each size of a domain, the members that have it, as bits. */
const BY_SIZE = memory.data(8 * 64);

/** A position of the first stands for the same value as that position plus `shift` of the second. */
export function addRivals(first: i32, second: i32, shift: i32): void {
  addRival(variables[first], variables[second], shift);
  addRival(variables[second], variables[first], -shift);
}

function addRival(variable: Variable, rival: Variable, shift: i32): void {
  variable.rivals.push(changetype<i32>(rival));
  variable.rivals.push(shift);
  variable.weight += RIVAL_WEIGHT;
}

/** Its values fit in one word, in which each member's positions are shifted. */
class Group extends Propagator {
  shifts: StaticArray<i32>;
  rest: i32 = 0;

  constructor(scope: StaticArray<Variable>, shifts: StaticArray<f64>) {
    super(scope, VALUE_LOST, levelOf(8 * scope.length));
    this.shifts = new StaticArray<i32>(shifts.length);
    for (let at = 0; at < shifts.length; at++) this.shifts[at] = <i32>shifts[at];
  }

  prune(): bool {
    if (!placeLoneValues(this.scope, this.shifts)) return false;
    if (this.rest-- > 0) return true;
    const before = trailLength();
    const holds = reserveValues(this.scope, this.shifts);
    this.rest = holds && trailLength() === before ? REST : 0;
    return holds;
  }
}

/** If there are as many values as members, each is taken. So one that only one member has goes to that member. */
function placeLoneValues(scope: StaticArray<Variable>, shifts: StaticArray<i32>): bool {
  while (true) {
    let once: u64 = 0;
    let twice: u64 = 0;
    let taken: u64 = 0;
    for (let at = 0; at < scope.length; at++) {
      const values = scope[at].firstWord << shifts[at];
      twice |= once & values;
      once |= values;
      taken |= select<u64>(values, 0, scope[at].size === 1);
    }
    const spare = <i32>popcnt(once) - scope.length;
    const lone = once & ~twice & ~taken;
    if (spare !== 0 || lone === 0) return spare >= 0;
    for (let at = 0; at < scope.length; at++) {
      const own = scope[at].firstWord & (lone >>> shifts[at]);
      if (own !== 0) keep(scope[at], 0, own & (0 - own));
    }
  }
}

/**
 * If some members have only as many values as they are, no other may take those. As McCreesh and Prosser do, it looks for
 * such members only among the smallest domains.
 */
function reserveValues(scope: StaticArray<Variable>, shifts: StaticArray<i32>): bool {
  let sizes: u64 = 0;
  for (let at = 0; at < scope.length; at++) {
    const less = scope[at].size - 1;
    store<u64>(
      BY_SIZE + 8 * less,
      select<u64>(load<u64>(BY_SIZE + 8 * less), 0, (sizes & bitOf(less)) !== 0) | bitOf(at),
    );
    sizes |= bitOf(less);
  }
  let reserved: u64 = 0;
  let values: u64 = 0;
  let count = 0;
  for (sizes &= ~(<u64>1); sizes !== 0; sizes &= sizes - 1) {
    for (let members = load<u64>(BY_SIZE + 8 * <i32>ctz(sizes)); members !== 0; members &= members - 1) {
      const at = <i32>ctz(members);
      if (!keep(scope[at], 0, ~(reserved >>> shifts[at]))) return false;
      values |= scope[at].firstWord << shifts[at];
      const spare = <i32>popcnt(values) - ++count;
      if (spare < 0) return false;
      if (spare === 0) reserved = values;
    }
  }
  return true;
}

export function addGroup(numbers: StaticArray<f64>, shifts: StaticArray<f64>): void {
  new Group(variablesOf(numbers), shifts);
}
