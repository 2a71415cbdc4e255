// Calls a problem's `holds` or `cost`, which are numbered together as its rules.
// @inline all
import { Variable, wordOf } from './variable.as';

/** JavaScript's answer for the positions in `trial`: a cost, or 1 if a constraint holds and 0 if not. It is never NaN. */
declare function ask(rule: i32): f64;
/** The same of a constraint, for each of up to 32 positions of one variable, as bits that count from `first`. */
declare function askOfEach(rule: i32, variable: i32, first: i32, positions: u32): u32;

/** A rule gets a memo once it was called for this share of its combinations, and while there is room for so many answers. */
const WORTH_A_MEMO = 1.0 / 64;
const MOST_REMEMBERED: f64 = 2 ** 23;

/** By variable, the position that is being tried. At a solution it holds that. */
export let trial = new StaticArray<i32>(0);
let remembered: f64 = 0;

export function startRules(variableCount: i32): void {
  trial = new StaticArray<i32>(variableCount);
  remembered = 0;
}

export class Rule {
  combinations: f64 = 1;
  calls: f64 = 0;
  /** For each combination of positions the answer, or NaN. */
  memo: StaticArray<f64> | null = null;

  constructor(
    readonly number: i32,
    readonly scope: StaticArray<Variable>,
  ) {
    for (let at = 0; at < scope.length; at++) this.combinations *= scope[at].span;
  }

  count(calls: i32): void {
    const combinations = this.combinations;
    this.calls += calls;
    if (this.calls < WORTH_A_MEMO * combinations || remembered + combinations > MOST_REMEMBERED) return;
    remembered += combinations;
    this.memo = new StaticArray<f64>(<i32>combinations).fill(NaN);
  }
}

/** Its answer for the positions in `trial`. */
export function lookUp(rule: Rule): f64 {
  const memo = rule.memo;
  if (!memo) {
    rule.count(1);
    return ask(rule.number);
  }
  const scope = rule.scope;
  let index = 0;
  for (let at = 0; at < scope.length; at++) index = index * scope[at].span + trial[scope[at].number];
  if (Number.isNaN(memo[index])) memo[index] = ask(rule.number);
  return memo[index];
}

/** The positions in one of a variable's words for which a constraint holds, with the others' positions in `trial`. */
export function lookUpWord(rule: Rule, variable: Variable, index: i32): u64 {
  const word = wordOf(variable, index);
  if (!rule.memo) {
    rule.count(<i32>popcnt(word));
    return passing(rule.number, variable, index, word);
  }
  let passed: u64 = 0;
  for (let bits = word; bits !== 0; bits &= bits - 1) {
    trial[variable.number] = 64 * index + <i32>ctz(bits);
    passed |= select<u64>(bits & (0 - bits), 0, lookUp(rule) !== 0);
  }
  return passed;
}

/** The same for some of those positions, and with no memo. */
export function passing(rule: i32, variable: Variable, index: i32, positions: u64): u64 {
  let passed: u64 = 0;
  for (let first = 0; first < 64; first += 32) {
    const half = <u32>(positions >>> first);
    if (half !== 0) passed |= (<u64>askOfEach(rule, variable.number, 64 * index + first, half)) << first;
  }
  return passed;
}
