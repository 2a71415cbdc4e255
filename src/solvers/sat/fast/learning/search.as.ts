// The clause-learning search. It alternates between two modes, for ever longer spells: a focused one, which restarts as
// soon as its clauses get worse and is good at refuting, and a stable one, which seldom restarts and finds models.
//
// Models are counted without blocking clauses. After a model, the last decision that has not been flipped yet is
// flipped, and its level becomes the `floor`. No backjump or restart goes below the floor, so no model is met twice, and
// a conflict on the floor means that the next decision down is to be flipped. Until the first model the floor is 0.

import {
  addModels,
  clauses,
  conflicts,
  count,
  countConflict,
  countNode,
  countRestart,
  literals,
  setInModel,
  starts,
  variables,
  wanted,
} from '../formula.as';
import { analyse, learned, learnedGlue, learnedSize, startAnalysis } from './analyse.as';
import { addClause, GLUE_SHIFT, HEADER, LEARNED, NO_CLAUSE, startClauses, USED } from './clauses.as';
import { completeModel, eliminate, startElimination } from './eliminate.as';
import { addSimplified, compact, forget, startForgetting } from './forget.as';
import {
  backjump,
  decay,
  lastLevelToRepeat,
  NO_LITERAL,
  nextDecision,
  resetTarget,
  startOrder,
  updateTarget,
} from './order.as';
import { propagate } from './propagate.as';
import { assign, decide, isRefuted, level, levelStarts, refute, startTrail, ticks, trail, values } from './trail.as';
import { startVivifying, vivify } from './vivify.as';

const FOCUSED_DECAY = 0.85;
const STABLE_DECAY = 0.95;
/** In conflicts: the first spell, the unit of the stable mode's restarts, and the first period of forgetting. */
const FIRST_SPELL = 1000;
const STABLE_RESTART = 512;
const FORGETTING = 1000;
/** How many times as long the focused mode's spells are as the stable mode's. */
const FOCUSED_LEAD = 3;
/** The focused mode restarts when recent glue is this much above the long-run mean. */
const RESTART_MARGIN = 1.1;
const MIN_RESTART = 2;
/** The share of the search's ticks that vivifying gets. */
const VIVIFY_SHARE = 0.08;
/** Elimination waits until the search has spent this many ticks on each literal, so an easy formula never pays for it. */
const ELIMINATION_DELAY = 10;

let floor = 0;
/** By level, up to the floor: whether its decision is the second value tried. */
let isFlipped = new StaticArray<bool>(0);

let isStable = false;
let spells = 0;
let spellTicks: i64 = 0;
let spellEnd: i64 = 0;
let recentGlue: f64 = 0;
let meanGlue: f64 = 0;
let stableRestarts = 0;
let nextRestart: f64 = 0;
let nextForgetting: f64 = 0;
let lastVivified: i64 = 0;
let nextElimination: i64 = 0;

export function startLearning(): void {
  const room = new StaticArray<i32>(2 * variables).fill(2);
  let words = 0;
  for (let clause = 0; clause < clauses; clause++) {
    const start = starts[clause];
    const size = starts[clause + 1] - start;
    for (let at = 0; at < size; at++) room[literals[start + at]]++;
    if (size > 2) words += HEADER + size;
  }
  startClauses(words + (words >> 2) + 4096, room);
  startTrail();
  startOrder();
  startAnalysis();
  startForgetting();
  startVivifying();
  startElimination();
  for (let clause = 0; clause < clauses; clause++) addSimplified(literals, starts[clause], starts[clause + 1], 0);

  isFlipped = new StaticArray<bool>(variables + 1);
  isStable = false;
  floor = spells = stableRestarts = 0;
  recentGlue = meanGlue = nextRestart = 0;
  spellTicks = spellEnd = lastVivified = 0;
  nextForgetting = FORGETTING;
  // Elimination keeps a formula satisfiable, but changes the number of its models.
  nextElimination = wanted === 1 ? <i64>ELIMINATION_DELAY * literals.length : i64.MAX_VALUE;
}

/** Nothing more is to be found under the current decisions. */
function flipDecision(): void {
  let last = level;
  while (last > 0 && isFlipped[last]) isFlipped[last--] = false;
  if (last === 0) {
    refute();
    return;
  }
  const decision = trail[levelStarts[last]];
  backjump(last - 1);
  countNode();
  decide(decision ^ 1);
  isFlipped[last] = true;
  floor = last;
}

function keepModel(): void {
  for (let variable = 0; variable < variables; variable++) setInModel(2 * variable + <i32>(values[2 * variable] <= 0));
  completeModel();
}

function learn(conflict: i32): void {
  countConflict();
  if (isStable) updateTarget();
  backjump(max(analyse(conflict), floor));
  const info = LEARNED | USED | (min(learnedGlue, 1 << 20) << GLUE_SHIFT);
  assign(learned[0], learnedSize === 1 ? NO_CLAUSE : addClause(learned, learnedSize, info));
  decay(isStable ? STABLE_DECAY : FOCUSED_DECAY);
  recentGlue += (learnedGlue - recentGlue) / min(conflicts, 32);
  meanGlue += (learnedGlue - meanGlue) / min(conflicts, 8192);
}

/** Term `index` of 1, 1, 2, 1, 1, 2, 4, 1, ..., counting from 1. */
function luby(index: i32): i32 {
  let rest = index;
  while (rest & (rest + 1)) rest -= (1 << (31 - clz(rest))) - 1;
  return (rest + 1) >> 1;
}

function restart(): void {
  countRestart();
  backjump(lastLevelToRepeat(floor));
  nextRestart = conflicts + (isStable ? STABLE_RESTART * luby(++stableRestarts) : MIN_RESTART);
}

function switchMode(): void {
  if (spells++ === 0) spellTicks = ticks;
  isStable = !isStable;
  const round = 1 + (spells >> 1);
  spellEnd = ticks + (spellTicks * round * round) / (isStable ? FOCUSED_LEAD : 1);
  stableRestarts = 0;
  resetTarget();
  restart();
}

function tidyClauses(): void {
  backjump(floor);
  forget();
  compact();
  if (floor === 0 && propagate() !== NO_CLAUSE) refute();
  if (floor === 0) vivify(<i64>(VIVIFY_SHARE * <f64>(ticks - lastVivified)));
  lastVivified = ticks;
  nextForgetting = conflicts + FORGETTING + 10 * sqrt(conflicts);
}

function eliminateVariables(): void {
  backjump(0);
  eliminate(ticks);
  nextElimination = 8 * ticks;
}

/** Takes one step from a state in which everything is propagated and nothing is in conflict. */
function advance(): void {
  if (conflicts >= nextForgetting) tidyClauses();
  else if (ticks > nextElimination) eliminateVariables();
  else if (spells === 0 ? conflicts >= FIRST_SPELL : ticks > spellEnd) switchMode();
  else if (conflicts >= nextRestart && (isStable || recentGlue > RESTART_MARGIN * meanGlue)) restart();
  else {
    const literal = nextDecision(isStable);
    if (literal !== NO_LITERAL) {
      countNode();
      decide(literal);
      return;
    }
    if (count === 0) keepModel();
    addModels(1);
    if (count < wanted) flipDecision();
  }
}

/** Searches for about `budget` ticks. Returns whether the search is over. */
export function learnFor(budget: i32): bool {
  const limit = ticks + budget;
  while (!isRefuted && count < wanted) {
    if (ticks > limit) return false;
    const conflict = propagate();
    if (conflict === NO_CLAUSE) advance();
    else if (level === floor) flipDecision();
    else learn(conflict);
  }
  return true;
}
