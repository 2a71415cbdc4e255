// Finds one solution. On a large board it fills the row with the fewest safe squares, and tries columns from the
// middle outwards. A search that goes badly early can take for ever, so each attempt has a budget of nodes, and the
// next starts from another column with a larger one.
import type { Answer } from '../../../core/solver.js';
import type { Totals } from './kernel.js';
import { SmallSearch } from './small.js';

/** Up to this size, a plain search finds a solution sooner. */
const MAX_SMALL_N = 19;

interface Finding {
  /** Each row's column, from 1; absent if there is no solution. */
  solution?: Answer['solution'];
  nodes: number;
}

class Search {
  /** Each row's column, from 1, or 0 while it is open. */
  readonly queens: number[];
  nodes = 0;
  /** No queen is placed once `nodes` has reached this. */
  budget = 0;

  /** The columns, from the middle outwards. */
  private readonly order: number[] = [];
  /** For each open row, how many of its squares are safe. */
  private readonly safeSquares: number[];
  /** For each square of an open row, how many queens attack it. */
  private readonly attackers: number[];

  constructor(private readonly n: number) {
    this.queens = new Array(n).fill(0);
    this.safeSquares = new Array(n).fill(n);
    this.attackers = new Array(n * n).fill(0);
    for (let rank = 0; rank < n; rank++) this.order.push((n >> 1) + (rank % 2 === 0 ? rank >> 1 : ~(rank >> 1)));
  }

  /** Completes the board, trying columns in `order` from `firstRank` on, or else leaves it as it was. */
  fill(firstRank: number): boolean {
    const { n, queens, order, attackers } = this;
    const row = this.tightestRow();
    if (row < 0) return true;
    for (let rank = 0; rank < n && this.nodes < this.budget; rank++) {
      const column = order[(firstRank + rank) % n];
      if (attackers[row * n + column] > 0) continue;
      this.nodes++;
      queens[row] = column + 1;
      this.attack(row, column, 1);
      if (this.fill(0)) return true;
      this.attack(row, column, -1);
      queens[row] = 0;
    }
    return false;
  }

  /** The open row with the fewest safe squares, or -1 if the board is full. */
  private tightestRow(): number {
    const { queens, safeSquares } = this;
    let tightest = -1;
    for (let row = 0; row < queens.length; row++) {
      if (queens[row] === 0 && (tightest < 0 || safeSquares[row] < safeSquares[tightest])) tightest = row;
    }
    return tightest;
  }

  /** Adds a queen's attacks on the open rows, or takes them back. */
  private attack(row: number, column: number, change: 1 | -1): void {
    const { n, queens, attackers, safeSquares } = this;
    for (let other = 0; other < n; other++) {
      if (queens[other] !== 0) continue;
      for (let slope = -1; slope <= 1; slope++) {
        const target = column + slope * (other - row);
        if (target < 0 || target >= n) continue;
        const before = attackers[other * n + target];
        attackers[other * n + target] = before + change;
        if (before === 0 || before + change === 0) safeSquares[other] -= change;
      }
    }
  }
}

export function findSolution(n: number): Finding {
  if (n <= MAX_SMALL_N) return new SmallSearch(n, 1).answer();
  const search = new Search(n);
  for (let attempt = 0; ; attempt++) {
    search.budget = search.nodes + (attempt + 2) * n;
    if (search.fill(attempt)) return { solution: search.queens, nodes: search.nodes };
  }
}

/** The answer for a count of all solutions, with one of them to show, since counting keeps none. */
export function withSolution(n: number, totals: Totals): Answer {
  const { solution, nodes } = findSolution(n);
  return { count: totals.count, solution, nodes: totals.nodes + nodes };
}
