// The formula as it was given, and the answer so far. Every method reads the one and writes the other.
//
// Variables count from 0. Variable v has the literals 2v (it is true) and 2v + 1 (it is false), so `literal ^ 1` is the
// negation and `literal >> 1` the variable. Clause c is `literals` from `starts[c]` up to `starts[c + 1]`, and names no
// variable twice.
//
// All memory comes from one growing block, and nothing is freed until the next formula frees it all. So each file has
// a `start` function that sets every variable of that file.
// @inline all

export let variables = 0;
export let clauses = 0;
export let literals = new StaticArray<i32>(0);
export let starts = new StaticArray<i32>(0);
/** For each variable of the first model found, 1 if it is true and 2 if it is false. */
export let model = new StaticArray<u8>(0);
/** Models found. An f64 counts exactly to 2^53. */
export let count: f64 = 0;
/** The search is over when `count` reaches this. */
export let wanted: f64 = 0;
export let nodes: f64 = 0;
export let conflicts: f64 = 0;
export let restarts: f64 = 0;
export let flips: f64 = 0;

export function startFormula(variableCount: i32, clauseCount: i32, length: i32, maxSolutions: f64): void {
  heap.reset();
  variables = variableCount;
  clauses = clauseCount;
  literals = new StaticArray<i32>(length);
  starts = new StaticArray<i32>(clauses + 1);
  model = new StaticArray<u8>(variables);
  wanted = maxSolutions;
  count = nodes = conflicts = restarts = flips = 0;
}

/** The caller has filled `literals` with those of DIMACS, such as 3 and -3. */
export function renumberLiterals(): void {
  const all = literals;
  for (let at = 0, end = all.length; at < end; at++) all[at] = 2 * abs(all[at]) - 2 + (all[at] >>> 31);
}

export function setInModel(literal: i32): void {
  model[literal >> 1] = <u8>(1 + (literal & 1));
}

export function holdsInModel(literal: i32): bool {
  return <i32>model[literal >> 1] === 1 + (literal & 1);
}

export function addModels(found: f64): void {
  count = min(count + found, wanted);
}

export function countNode(): void {
  nodes++;
}

export function countConflict(): void {
  conflicts++;
}

export function countRestart(): void {
  restarts++;
}

export function countFlip(): void {
  flips++;
}
