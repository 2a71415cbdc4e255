// Estimates how much it would constrain the formula to make each literal false, and so which variables to look at.
//
// A clause that loses a literal needs one of its others, and that matters the more, the more it constrains to make those
// true. So weights are defined by weights. They are refined a little at every node, from wherever the last one left them.
// They are positive, so their bits compare as they do, and comparing whole numbers takes no branch.
// @inline all
import { variables } from '../formula.as';
import { Literal, literalAt, literalNumbered, not, SLOT } from './literal.as';
import { List, lengthOf, Node, width } from './node.as';

/** How much a clause of two literals counts against one of three, and a longer one against the next shorter. */
const PAIR: f32 = 5;
const LONGER: f32 = 0.3;
/** What every literal starts from, and the most that it may weigh once the mean is 1. */
const BASE: f32 = 0.1;
const MAX_WEIGHT: f32 = 4;

/** By place among the node's open variables. Four zeros follow, so that it can be read four at a time. */
let ranks = new StaticArray<i32>(0);

export function startWeights(): void {
  ranks = new StaticArray<i32>(variables + 4);
  for (let number = 0; number < 2 * variables; number++) {
    literalNumbered(number).weight = 1;
    literalNumbered(number).nextWeight = BASE;
  }
}

function weighPairs(pairs: List): void {
  for (let at = pairs.begin, end = pairs.end; at < end; at += 2 * SLOT) {
    const a = literalAt(at);
    const b = literalAt(at + SLOT);
    a.nextWeight += PAIR * not(b).weight;
    b.nextWeight += PAIR * not(a).weight;
  }
}

function weighTriples(triples: List): void {
  for (let at = triples.begin, end = triples.end; at < end; at += 3 * SLOT) {
    const a = literalAt(at);
    const b = literalAt(at + SLOT);
    const c = literalAt(at + 2 * SLOT);
    const ofA = not(a).weight;
    const ofB = not(b).weight;
    const ofC = not(c).weight;
    a.nextWeight += ofB * ofC;
    b.nextWeight += ofA * ofC;
    c.nextWeight += ofA * ofB;
  }
}

function weighLonger(list: List, size: i32, share: f32): void {
  for (let clause = list.begin; clause < list.end; clause += size * SLOT) {
    const end = clause + size * SLOT;
    let product = share;
    for (let at = clause; at < end; at += SLOT) product *= not(literalAt(at)).weight;
    for (let at = clause; at < end; at += SLOT) literalAt(at).nextWeight += product / not(literalAt(at)).weight;
  }
}

function takeNextWeight(literal: Literal, scale: f32): void {
  const weight = scale * literal.nextWeight;
  literal.weight = reinterpret<f32>(min(reinterpret<i32>(weight), reinterpret<i32>(MAX_WEIGHT)));
  literal.nextWeight = BASE;
}

/** Afterwards the weights have a mean of about 1. */
export function refineWeights(node: Node): void {
  weighPairs(node.clauses[2]);
  weighTriples(node.clauses[3]);
  let share: f32 = 1;
  for (let size = 4; size <= width; size++) {
    share *= LONGER;
    weighLonger(node.clauses[size], size, share);
  }

  const end = node.open.end;
  let total: f32 = 0;
  for (let at = node.open.begin; at < end; at += SLOT)
    total += literalAt(at).nextWeight + not(literalAt(at)).nextWeight;
  const scale = (<f32>lengthOf(node.open) * 2) / total;
  for (let at = node.open.begin; at < end; at += SLOT) {
    takeNextWeight(literalAt(at), scale);
    takeNextWeight(not(literalAt(at)), scale);
  }
}

/** High if both of a variable's values constrain much. */
export function rankOf(literal: Literal): i32 {
  return reinterpret<i32>(literal.weight * not(literal).weight);
}

function countRanksAbove(threshold: i32, length: i32): i32 {
  let count = 0;
  for (let place = 0; place < length; place += 4) {
    const four = v128.load(changetype<usize>(ranks) + 4 * place);
    count += popcnt(i32x4.bitmask(i32x4.gt_s(four, i32x4.splat(threshold))));
  }
  return count;
}

/** Fills `chosen` with the open variables of about the highest ranks. Returns how many there were. */
export function chooseCandidates(node: Node, chosen: StaticArray<Literal>): i32 {
  const open = node.open.begin;
  const length = lengthOf(node.open);
  for (let place = 0; place < length; place++) ranks[place] = rankOf(literalAt(open + place * SLOT));
  v128.store(changetype<usize>(ranks) + 4 * length, i32x4.splat(0));

  // The highest threshold that enough ranks pass, found bit by bit, to within 2%.
  let threshold = 0;
  for (let bit = 1 << 30; bit >= 1 << 17; bit >>= 1) {
    threshold |= select(bit, 0, countRanksAbove(threshold | bit, length) >= chosen.length);
  }
  let count = 0;
  for (let place = 0; place < length && count < chosen.length; place++) {
    chosen[count] = literalAt(open + place * SLOT);
    count += <i32>(ranks[place] > threshold);
  }
  return count;
}
