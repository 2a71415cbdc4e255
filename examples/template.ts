// A solver to copy and change. As it stands it is plain backtracking for a Sudoku of any size.
//
//   npm run bench -- --solvers ./examples/template.ts,bitmask
//
// The file may live in any folder, and import other files and npm packages.
import type { Instances, Solver } from 'backtrack-bench';

/** `cells` is the grid row by row, with 0 for an empty cell. */
type Sudoku = Instances['sudoku'];

/** Whether the digit is missing from the cell's row, column and box. */
function fits({ size, boxRows, boxCols, cells }: Sudoku, cell: number, digit: number): boolean {
  const row = Math.floor(cell / size);
  const column = cell % size;
  for (let other = 0; other < size; other++) {
    if (cells[row * size + other] === digit || cells[other * size + column] === digit) return false;
  }
  const corner = (row - (row % boxRows)) * size + column - (column % boxCols);
  for (let down = 0; down < boxRows; down++) {
    for (let across = 0; across < boxCols; across++) {
      if (cells[corner + down * size + across] === digit) return false;
    }
  }
  return true;
}

const solver: Solver<'sudoku'> = {
  name: 'template',
  problem: 'sudoku', // or 'queens', whose instance is { n }
  idea: 'Fills the first empty cell with each digit that fits.', // optional, shown in reports

  // Optional: what this refuses is reported as `unsupported`, and not run.
  //   supports: ({ size }, maxSolutions) => size === 9 && maxSolutions === 1,
  // Optional and untimed: turns the instance into the form that `solve` would like.
  //   prepare: ({ cells }) => Array.from(cells),

  // Each call gets its own copy of the puzzle, and may change it. `maxSolutions` is 1, 2 or Infinity.
  // The probe is optional too: with it you get node counts and a node limit, without it only times.
  solve(puzzle, maxSolutions, probe) {
    const { size, cells } = puzzle;
    let count = 0;
    let solution: Uint8Array | undefined;

    /** Returns whether enough solutions have been found. */
    function search(): boolean {
      probe.scan(); // a pass over the cells
      const cell = cells.indexOf(0);
      if (cell < 0) {
        probe.solution(cells);
        solution ??= cells.slice();
        return ++count === maxSolutions;
      }
      for (let digit = 1; digit <= size; digit++) {
        probe.check(); // a digit is tested
        if (!fits(puzzle, cell, digit)) continue;
        cells[cell] = digit;
        probe.place(cell, digit); // a digit is tried: one node
        if (search()) return true;
        cells[cell] = 0;
        probe.undo(cell); // one backtrack
      }
      return false;
    }

    search();
    return { count, solution }; // a count of 0 says that there is no solution
  },
};

export default solver;
