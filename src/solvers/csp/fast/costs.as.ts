// The bound under `best`. A cost with one open variable is moved into what that variable's positions cost, so that costs on
// one variable add up before their least is taken. Any other cost counts as the least that it can still be.
// @inline all
import { CALLING, NEVER, Propagator, VALUE_LOST } from './propagate.as';
import { lookUp, Rule, trial } from './rule.as';
import { overwrite, saveFields } from './trail.as';
import { has, NONE, nextOf, remove, Variable, variablesOf } from './variable.as';

/** A cost's least is found anew if it has no more combinations of positions left than this. */
const MOST_AT_FIRST: f64 = 100_000;
const MOST_LATER: f64 = 256;

let terms: Array<Cost> = [];
let prices: Array<Price> = [];
/** A solution must cost less. */
export let ceiling: f64 = Infinity;

export function startCosts(): void {
  terms = [];
  prices = [];
  ceiling = Infinity;
}

export function lowerCeiling(cost: f64): void {
  ceiling = min(ceiling, cost);
}

/** What each position of a variable costs. */
export class Price {
  // The trail saves these together. They hold until the position `cheapest` is lost.
  /** No position costs more than this above the cheapest. */
  spread: f64 = 0;
  cheapest: i32 = NONE;
  unused: i32 = 0;

  variable: Variable;
  costs: StaticArray<f64>;

  constructor(variable: Variable) {
    this.variable = variable;
    this.costs = new StaticArray<f64>(variable.span);
  }

  review(): void {
    const variable = this.variable;
    const costs = this.costs;
    let cheapest = variable.low;
    let most = -Infinity;
    for (let position = variable.low; position !== NONE; position = nextOf(variable, position)) {
      cheapest = select(position, cheapest, costs[position] < costs[cheapest]);
      most = max(most, costs[position]);
    }
    saveFields(this);
    this.cheapest = cheapest;
    this.spread = most - costs[cheapest];
  }
}

class Cost extends Propagator {
  rule: Rule;
  /** What it adds to the bound. */
  least: f64 = -Infinity;
  most: f64 = MOST_AT_FIRST;

  constructor(scope: StaticArray<Variable>, rule: i32) {
    super(scope, VALUE_LOST, CALLING);
    this.rule = new Rule(rule, scope);
  }

  prune(): bool {
    const scope = this.scope;
    let combinations: f64 = 1;
    let widest = scope[0];
    for (let at = 0; at < scope.length; at++) {
      const variable = scope[at];
      trial[variable.number] = variable.low;
      combinations *= variable.size;
      if (variable.size > widest.size) widest = variable;
    }
    if (combinations === widest.size) this.moveInto(widest);
    else if (combinations <= this.most) this.setLeast(this.leastOfAll());
    this.most = MOST_LATER;
    return true;
  }

  moveInto(open: Variable): void {
    const price = changetype<Price>(open.price);
    for (let position = open.low; position !== NONE; position = nextOf(open, position)) {
      trial[open.number] = position;
      const cost = lookUp(this.rule);
      if (cost !== 0) overwrite<f64>(changetype<usize>(price.costs) + 8 * position, price.costs[position] + cost);
    }
    this.setLeast(0);
    saveFields(this);
    this.wokenBy = <u16>NEVER;
    saveFields(price);
    price.cheapest = NONE;
  }

  setLeast(least: f64): void {
    if (least !== this.least) overwrite<f64>(changetype<usize>(this) + offsetof<Cost>('least'), least);
  }

  /** Steps through the combinations as an odometer does. None is below the least so far. */
  leastOfAll(): f64 {
    const scope = this.scope;
    let least: f64 = Infinity;
    for (let at = 0; at < scope.length && least > this.least; ) {
      least = min(least, lookUp(this.rule));
      for (at = 0; at < scope.length; at++) {
        const next = nextOf(scope[at], trial[scope[at].number]);
        trial[scope[at].number] = next === NONE ? scope[at].low : next;
        if (next !== NONE) break;
      }
    }
    return least;
  }
}

/** It has at least one variable. */
export function addCost(numbers: StaticArray<f64>, rule: i32): void {
  const scope = variablesOf(numbers);
  const term = new Cost(scope, rule);
  if (scope.length > 1) terms.push(term);
  for (let at = 0; at < scope.length; at++) {
    if (scope[at].price) continue;
    prices.push(new Price(scope[at]));
    scope[at].price = prices[prices.length - 1];
  }
}

/** Prunes each position that would lift the bound to the ceiling. Returns false if it is there already. */
export function applyBound(): bool {
  if (ceiling === Infinity) return true;
  let bound: f64 = 0;
  for (let at = 0; at < terms.length; at++) bound += terms[at].least;
  for (let at = 0; at < prices.length; at++) {
    const price = prices[at];
    if (!has(price.variable, price.cheapest)) price.review();
    bound += price.costs[price.cheapest];
  }
  if (bound >= ceiling) return false;
  for (let at = 0; at < prices.length; at++) {
    const price = prices[at];
    const variable = price.variable;
    if (!(<i32>(bound + price.spread >= ceiling) & <i32>(variable.size > 1))) continue;
    const least = price.costs[price.cheapest];
    for (let position = variable.low; position !== NONE; position = nextOf(variable, position)) {
      if (bound + (price.costs[position] - least) >= ceiling) remove(variable, position);
    }
    price.review();
  }
  return true;
}
