import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { type Board, emptyBoard, isSafe, lift, put } from './board.js';

/** The stack holds the column of each queen so far, which says where the loop of its row is to go on. */
function search(board: Board, found: Solutions, probe: Probe): void {
  const stack: number[] = [];
  let row = 0;
  let column = 0;

  while (true) {
    if (row === board.n) {
      if (found.add(board.queens)) return;
    } else {
      while (column < board.n && !isSafe(board, row, column, probe)) column++;
      if (column < board.n) {
        put(board, row, column);
        probe.place(row, column + 1);
        stack.push(column);
        row++;
        column = 0;
        continue;
      }
    }

    const previous = stack.pop();
    if (previous === undefined) return;
    row--;
    lift(board, row, previous);
    probe.undo(row);
    column = previous + 1;
  }
}

const solver: Solver<'queens'> = {
  name: 'stack',
  problem: 'queens',
  idea: 'A loop and an explicit stack in place of recursion.',
  parent: 'boolean',
  solve({ n }, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(emptyBoard(n), found, probe);
    return found.answer();
  },
};

export default solver;
