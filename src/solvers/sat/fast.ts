import type { Answer, SolverOf } from '../../core/solver.js';
import { type Kernel, kernelWith } from './fast/kernel.js';
import type { Formula } from './formula.js';

/**
 * The kernel works in turns, so that methods can alternate, and because V8 switches to optimised code only between
 * calls. On random 3-SAT at 200 variables, each of these takes about a tenth of a millisecond.
 */
const TURN = { ticks: 5000, nodes: 6, flips: 1500 };
/** How many times as long the method that is likeliest to finish works as each of the others. */
const LEAD = 16;
/** Until look-ahead has searched this share of its tree, local search is likelier to finish, and gets double turns. */
const EARLY = 0.01;
/** From then on, look-ahead works this many turns for one of the others. */
const LATE_LEAD = 64;
/** Look-ahead counts many models at once, so it can pass the largest count that a number holds exactly. */
const TOO_MANY = 2 ** 53;

/** Look-ahead keeps a copy of the formula for each decision, and clauses of up to seven literals. */
function fitsLookAhead({ variables, literals }: Formula, width: number): boolean {
  return width <= 7 && variables * literals.length <= 20_000_000;
}

function learn(kernel: Kernel): void {
  kernel.startLearning();
  while (!kernel.learnFor(LEAD * TURN.ticks));
}

function lookAhead(kernel: Kernel): void {
  kernel.startLookAhead();
  while (!kernel.lookAheadFor(LEAD * TURN.nodes));
}

/** Clause learning takes part too, in case the formula only looks random. */
function race(kernel: Kernel, width: number, looksAhead: boolean): void {
  kernel.startWalk(width);
  kernel.startLearning();
  if (looksAhead) kernel.startLookAhead();
  for (let turn = 1; ; turn++) {
    if (looksAhead && kernel.lookAheadFor(TURN.nodes)) return;
    if (looksAhead && kernel.progress.value >= EARLY && turn % LATE_LEAD !== 0) continue;
    if (kernel.walkFor(looksAhead ? 2 * TURN.flips : TURN.flips)) return;
    if ((turn % LEAD === 0 || !looksAhead) && kernel.learnFor(TURN.ticks)) return;
  }
}

const solver: SolverOf<Formula, Formula, Answer> = {
  name: 'fast',
  problem: 'sat',
  idea: 'WebAssembly: clause learning with variable elimination, or for a random formula look-ahead and local search.',
  counters: ['nodes'],
  solve(formula, maxSolutions) {
    const kernel = kernelWith(formula, Math.min(maxSolutions, TOO_MANY));
    const width = kernel.randomWidth();
    const looksAhead = width > 0 && fitsLookAhead(formula, width);
    if (width > 0 && maxSolutions === 1) race(kernel, width, looksAhead);
    else if (looksAhead) lookAhead(kernel);
    else learn(kernel);

    const count = kernel.count.value;
    if (count === TOO_MANY) throw new RangeError('the formula has 2^53 models or more, too many to count exactly');
    const stats = { conflicts: kernel.conflicts.value, restarts: kernel.restarts.value, flips: kernel.flips.value };
    const answer = { count, nodes: kernel.nodes.value, stats };
    if (count === 0) return answer;
    return { ...answer, solution: new Uint8Array(kernel.memory.buffer, kernel.model.value, formula.variables).slice() };
  },
};

export default solver;
