// The look-ahead search: plain backtracking, which works hard at each node to keep the tree small.
// It never drops a model, so it can count them too.
import { addModels, count, countNode, setInModel, variables, wanted } from '../formula.as';
import { bestLane, hasFailed, lookAhead, startLanes, twinOf, valueIn } from './lanes.as';
import {
  literalAt,
  literalNumbered,
  restoreLiterals,
  SLOT,
  saveLiterals,
  setValue,
  startLiterals,
  TRUE,
} from './literal.as';
import { hasClauses, lengthOf, Node, reduce, rootNode } from './node.as';
import { refineWeights, startWeights } from './weights.as';

/** The literals' values are those of a branch of this node. Null once the whole tree has been searched. */
let current: Node | null = null;
/** The share of the tree that has been searched, if both branches of a node count alike. */
export let progress: f64 = 0;

export function startLookAhead(): void {
  startLiterals();
  startWeights();
  startLanes();
  current = rootNode();
  progress = 0;
}

function takeLane(node: Node, lane: i32): void {
  for (let at = node.open.begin, end = node.open.end; at < end; at += SLOT) {
    setValue(literalAt(at), valueIn(literalAt(at), lane));
  }
}

/** A lane has been propagated already, so it is a whole branch. Its twin is the other, unless that has failed. */
function branch(node: Node, lane: i32): void {
  node.hasSecond = !hasFailed(twinOf(lane));
  if (node.hasSecond) {
    node.share /= 2;
    takeLane(node, twinOf(lane));
    saveLiterals(node.second);
    countNode();
  }
  takeLane(node, lane);
  current = node;
}

function backtrack(from: Node): void {
  progress += from.share;
  let node: Node | null = from;
  while (node && !node.hasSecond) node = node.parent;
  current = node;
  if (!node) return;
  node.hasSecond = false;
  restoreLiterals(node.second);
  countNode();
}

/** No clause is left, so the open variables may have any values. */
function countModels(node: Node): void {
  if (count === 0) {
    for (let number = 0; number < 2 * variables; number += 2) {
      setInModel(number + <i32>(literalNumbered(number).value !== TRUE));
    }
  }
  addModels(2 ** lengthOf(node.open));
}

/** Returns whether the current branch of `parent` has branches of its own. */
function descend(parent: Node): bool {
  if (!parent.child) parent.child = new Node(parent);
  const node = parent.child as Node;
  node.share = parent.share;
  if (!reduce(parent, node)) return false;
  if (!hasClauses(node)) {
    countModels(node);
    return false;
  }
  refineWeights(node);
  if (!lookAhead(node)) return false;
  // Half of all nodes have ended by now, and the choice of a branch needs better weights than that of candidates.
  refineWeights(node);
  refineWeights(node);
  branch(node, bestLane());
  return true;
}

/** Visits up to `budget` nodes. Returns whether the search is over. */
export function lookAheadFor(budget: i32): bool {
  for (let visits = 0; current && count < wanted; visits++) {
    if (visits === budget) return false;
    const parent = current as Node;
    if (!descend(parent)) backtrack(parent);
  }
  return true;
}
