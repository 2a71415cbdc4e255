// A constraint of which only `holds` is known. What that returns is remembered, since a call into JavaScript is slow.
// @inline all
import { addArcs } from './arc.as';
import { CALLING, FIXED, Propagator } from './propagate.as';
import { lookUp, lookUpWord, Rule, trial } from './rule.as';
import { isNarrow, keep, Variable, variablesOf } from './variable.as';

/** Waits until one variable is open, and then tests each of its positions. */
class ForwardCheck extends Propagator {
  rule: Rule;

  constructor(scope: StaticArray<Variable>, rule: i32) {
    super(scope, FIXED, CALLING);
    this.rule = new Rule(rule, scope);
  }

  prune(): bool {
    const scope = this.scope;
    const rule = this.rule;
    let open: Variable | null = null;
    for (let at = 0; at < scope.length; at++) {
      const variable = scope[at];
      trial[variable.number] = variable.low;
      if (variable.size === 1) continue;
      if (open) return true;
      open = variable;
    }
    if (!open) return lookUp(rule) !== 0;
    for (let index = open.low >> 6; index <= open.high >> 6; index++) {
      if (!keep(open, index, lookUpWord(rule, open, index))) return false;
    }
    return true;
  }
}

export function addOpaque(numbers: StaticArray<f64>, rule: i32): void {
  const scope = variablesOf(numbers);
  if (scope.length === 2 && isNarrow(scope[0]) && isNarrow(scope[1])) addArcs(scope, rule, null);
  else new ForwardCheck(scope, rule);
}
