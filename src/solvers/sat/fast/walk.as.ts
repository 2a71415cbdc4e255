// Local search, as in probSAT: take a false clause, and flip one of its variables. The fewer clauses a flip would make
// false, the likelier it is. It can find a model, but cannot show that there is none.
//
// The assignment is `model` itself, and every clause has `width` literals.
// @inline all
import { addModels, clauses, countFlip, flips, holdsInModel, literals, setInModel, variables } from './formula.as';

const MAX_BREAKS = 63;

let width = 0;
/** The clauses that have a literal are `occurrences` from `firsts[literal]` up to `firsts[literal + 1]`. */
let firsts = new StaticArray<i32>(0);
let occurrences = new StaticArray<i32>(0);
/** By clause: the number of its true literals, and the exclusive or of their variables, which names a lone one. */
let supports = new StaticArray<i32>(0);
let supporters = new StaticArray<i32>(0);
/** By variable: the clauses that it alone makes true. There is a place for any exclusive or of variables. */
let breaks = new StaticArray<i32>(0);
/** Every false clause, once, and some that have become true since they were listed. */
let listed = new StaticArray<i32>(0);
let listedCount = 0;
let isListed = new StaticArray<u8>(0);
/** By the number of breaks, a flip's share of the chance. */
let weights = new StaticArray<u32>(0);
let seed: u64 = 0;

/** The generator is that of `drand48`. */
function randomBelow(bound: u32): u32 {
  seed = seed * 0x5deece66d + 11;
  return <u32>((((seed >> 16) & 0xffffffff) * bound) >> 32);
}

function listOccurrences(): void {
  firsts = new StaticArray<i32>(2 * variables + 1);
  occurrences = new StaticArray<i32>(literals.length);
  for (let at = 0; at < literals.length; at++) firsts[literals[at]]++;
  for (let literal = 1; literal <= 2 * variables; literal++) firsts[literal] += firsts[literal - 1];
  for (let at = 0; at < literals.length; at++) occurrences[--firsts[literals[at]]] = at / width;
}

/** The functions and constants are probSAT's for each width. */
function weightOf(breakCount: i32): f64 {
  if (width === 3) return (0.9 + breakCount) ** -2.06;
  return (width === 4 ? 2.85 : width === 5 ? 3.7 : width === 6 ? 5.1 : 5.4) ** -breakCount;
}

function countSupports(): void {
  supports = new StaticArray<i32>(clauses);
  supporters = new StaticArray<i32>(clauses);
  breaks = new StaticArray<i32>(1 << (32 - clz(variables)));
  listed = new StaticArray<i32>(clauses + 1);
  isListed = new StaticArray<u8>(clauses);
  listedCount = 0;
  for (let clause = 0; clause < clauses; clause++) {
    for (let at = clause * width; at < (clause + 1) * width; at++) {
      if (!holdsInModel(literals[at])) continue;
      supports[clause]++;
      supporters[clause] ^= literals[at] >> 1;
    }
    if (supports[clause] === 1) breaks[supporters[clause]]++;
    if (supports[clause] > 0) continue;
    listed[listedCount++] = clause;
    isListed[clause] = 1;
  }
}

/** Each variable starts with the sign that it has more often. */
export function startWalk(clauseWidth: i32): void {
  width = clauseWidth;
  seed = 0;
  weights = new StaticArray<u32>(MAX_BREAKS + 1);
  for (let count = 0; count <= MAX_BREAKS; count++) weights[count] = 1 + <u32>((weightOf(count) * 2e9) / width);
  listOccurrences();
  for (let literal = 0; literal < 2 * variables; literal += 2) {
    const middle = firsts[literal + 1];
    setInModel(literal + <i32>(firsts[literal + 2] - middle > middle - firsts[literal]));
  }
  countSupports();
}

function chanceOf(literal: i32): u32 {
  return weights[min(breaks[literal >> 1], MAX_BREAKS)];
}

function chooseLiteral(clause: i32): i32 {
  const start = clause * width;
  let total: u32 = 0;
  for (let at = start; at < start + width; at++) total += chanceOf(literals[at]);
  const draw = randomBelow(total);
  let chosen = start;
  total = 0;
  for (let at = start; at < start + width - 1; at++) {
    total += chanceOf(literals[at]);
    chosen += <i32>(total <= draw);
  }
  return literals[chosen];
}

/** Makes a false literal true. What happens to a clause cannot be predicted, so nothing here branches on it. */
function flip(literal: i32): void {
  const variable = literal >> 1;
  setInModel(literal);
  let made = 0;
  for (let at = firsts[literal], end = firsts[literal + 1]; at < end; at++) {
    const clause = occurrences[at];
    const before = supports[clause];
    const others = supporters[clause];
    supports[clause] = before + 1;
    supporters[clause] = others ^ variable;
    breaks[others] -= <i32>(before === 1);
    made += <i32>(before === 0);
  }
  let count = listedCount;
  for (let at = firsts[literal ^ 1], end = firsts[(literal ^ 1) + 1]; at < end; at++) {
    const clause = occurrences[at];
    const after = supports[clause] - 1;
    const others = supporters[clause] ^ variable;
    supports[clause] = after;
    supporters[clause] = others;
    breaks[others] += <i32>(after === 1);
    const isNew = <u8>(after === 0) & (isListed[clause] ^ 1);
    listed[count] = clause;
    isListed[clause] |= isNew;
    count += isNew;
  }
  listedCount = count;
  breaks[variable] = made;
}

/** Makes up to `budget` flips. Returns whether it has found a model. */
export function walkFor(budget: i32): bool {
  const limit = flips + budget;
  while (listedCount > 0) {
    if (flips >= limit) return false;
    const place = randomBelow(listedCount);
    const clause = listed[place];
    listed[place] = listed[--listedCount];
    isListed[clause] = 0;
    if (supports[clause] > 0) continue;
    flip(chooseLiteral(clause));
    countFlip();
  }
  addModels(1);
  return true;
}
