// Calls a problem's `holds` or `cost`, which are numbered together as its rules.
// @inline all
import { Variable } from './variable.as';

/** JavaScript's answer for the positions in `trial`: a cost, or 1 if a constraint holds and 0 if not. It is never NaN. */
export declare function ask(rule: i32): f64;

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

  call(): f64 {
    const combinations = this.combinations;
    if (++this.calls > WORTH_A_MEMO * combinations && remembered + combinations <= MOST_REMEMBERED) {
      remembered += combinations;
      this.memo = new StaticArray<f64>(<i32>combinations).fill(NaN);
    }
    return ask(this.number);
  }
}

export function lookUp(rule: Rule): f64 {
  const memo = rule.memo;
  if (!memo) return rule.call();
  const scope = rule.scope;
  let index = 0;
  for (let at = 0; at < scope.length; at++) index = index * scope[at].span + trial[scope[at].number];
  if (Number.isNaN(memo[index])) memo[index] = ask(rule.number);
  return memo[index];
}
