// Tries both values of 64 variables at once. Each try has a lane: one bit of every literal's 128-bit `falseIn`.
//
// Candidate i is false in lane i, and true in its twin, lane 64 + i. One pass over the clauses propagates in all lanes:
// a literal becomes true in those where the rest of its clause is false. Clauses of more than three literals are left
// out, since they seldom force anything. A lane fails when it makes a variable both true and false. Then whatever holds
// in its twin holds at the node, and so in every lane.
// @inline all
import { FALSE, Literal, literalAt, not, SLOT, TRUE } from './literal.as';
import { List, Node } from './node.as';
import { chooseCandidates, rankOf } from './weights.as';

const CANDIDATES = 64;

let candidates = new StaticArray<Literal>(0);
let candidateCount = 0;
let failed = i64x2.splat(0);

export function startLanes(): void {
  candidates = new StaticArray<Literal>(CANDIDATES);
}

export function twinOf(lane: i32): i32 {
  return lane ^ CANDIDATES;
}

function twinsOf(lanes: v128): v128 {
  return v128.shuffle<i64>(lanes, lanes, 1, 0);
}

function includes(lanes: v128, lane: i32): i32 {
  const half = select(i64x2.extract_lane(lanes, 0), i64x2.extract_lane(lanes, 1), lane < CANDIDATES);
  return <i32>(half >> lane) & 1;
}

function openLanes(node: Node): void {
  const none = i64x2.splat(0);
  failed = none;
  for (let at = node.open.begin, end = node.open.end; at < end; at += SLOT) {
    literalAt(at).falseIn = not(literalAt(at)).falseIn = none;
  }
  candidateCount = chooseCandidates(node, candidates);
  for (let lane = 0; lane < candidateCount; lane++) {
    const own = i64x2.replace_lane(none, 0, (<i64>1) << lane);
    candidates[lane].falseIn = own;
    not(candidates[lane]).falseIn = twinsOf(own);
  }
}

function propagatePairs(pairs: List): void {
  for (let at = pairs.begin, end = pairs.end; at < end; at += 2 * SLOT) {
    const a = literalAt(at);
    const b = literalAt(at + SLOT);
    not(a).falseIn = v128.or(not(a).falseIn, b.falseIn);
    not(b).falseIn = v128.or(not(b).falseIn, a.falseIn);
  }
}

function propagateTriples(triples: List): void {
  for (let at = triples.begin, end = triples.end; at < end; at += 3 * SLOT) {
    const a = literalAt(at);
    const b = literalAt(at + SLOT);
    const c = literalAt(at + 2 * SLOT);
    const ofA = a.falseIn;
    const ofB = b.falseIn;
    const ofC = c.falseIn;
    not(a).falseIn = v128.or(not(a).falseIn, v128.and(ofB, ofC));
    not(b).falseIn = v128.or(not(b).falseIn, v128.and(ofA, ofC));
    not(c).falseIn = v128.or(not(c).falseIn, v128.and(ofA, ofB));
  }
}

/** Adds to `failed`. Returns a checksum of the other lanes, which tells whether they are still changing. */
function findFailures(open: List): v128 {
  let failing = failed;
  const alive = v128.not(failing);
  let checksum = i64x2.splat(0);
  for (let at = open.begin, end = open.end; at < end; at += SLOT) {
    const isFalse = literalAt(at).falseIn;
    const isTrue = not(literalAt(at)).falseIn;
    failing = v128.or(failing, v128.and(isFalse, isTrue));
    checksum = i64x2.add(checksum, v128.and(v128.or(isFalse, isTrue), alive));
  }
  failed = failing;
  return checksum;
}

function spreadLiteral(literal: Literal, lanes: v128): void {
  const halves = i64x2.ne(v128.and(literal.falseIn, lanes), i64x2.splat(0));
  literal.falseIn = v128.or(literal.falseIn, v128.or(halves, twinsOf(halves)));
}

/** What is false in one of these lanes becomes false in all 128. */
function spread(open: List, lanes: v128): void {
  for (let at = open.begin, end = open.end; at < end; at += SLOT) {
    spreadLiteral(literalAt(at), lanes);
    spreadLiteral(not(literalAt(at)), lanes);
  }
}

/** Returns false if two twins have failed, so that the node has no model. */
export function lookAhead(node: Node): bool {
  openLanes(node);
  let lastChecksum = i64x2.splat(0);
  while (true) {
    propagatePairs(node.clauses[2]);
    propagateTriples(node.clauses[3]);
    propagatePairs(node.clauses[2]);
    const failedBefore = failed;
    const checksum = findFailures(node.open);
    if (v128.any_true(v128.and(failed, twinsOf(failed)))) return false;
    if (v128.any_true(v128.xor(failed, failedBefore))) spread(node.open, twinsOf(failed));
    else if (!v128.any_true(v128.xor(checksum, lastChecksum))) return true;
    lastChecksum = checksum;
  }
}

export function hasFailed(lane: i32): bool {
  return includes(failed, lane) === 1;
}

/** In a lane that has not failed. */
export function valueIn(literal: Literal, lane: i32): i32 {
  return FALSE * includes(literal.falseIn, lane) + TRUE * includes(not(literal).falseIn, lane);
}

/** The less constrained value of the best candidate that still has two. If none has, a lane whose twin has failed. */
export function bestLane(): i32 {
  let best = hasFailed(0) ? twinOf(0) : 0;
  let bestRank = -1;
  for (let lane = 0; lane < candidateCount; lane++) {
    const candidate = candidates[lane];
    if (rankOf(candidate) <= bestRank || hasFailed(lane) || hasFailed(twinOf(lane))) continue;
    bestRank = rankOf(candidate);
    best = candidate.weight < not(candidate).weight ? lane : twinOf(lane);
  }
  return best;
}
