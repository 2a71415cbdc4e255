import type { Instances, Solver } from '../../define.js';
import { Encoding } from '../sat/encoding.js';
import { EMPTY } from './grid.js';
import { shapeOf } from './shape.js';

/** Each empty cell takes one digit, and each digit that a unit lacks takes one cell. What the givens rule out is left out. */
function encode(puzzle: Instances['sudoku']): Encoding {
  const { size, cells } = puzzle;
  const { units, peersOf } = shapeOf(puzzle);
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  const lackedBy = (others: number[]): number[] => {
    const given = new Set(others.map((cell) => cells[cell]));
    return digits.filter((digit) => !given.has(digit));
  };

  const encoding = new Encoding();
  const literalsOf = Array.from(cells, () => new Map<number, number>());
  for (const [cell, literals] of literalsOf.entries()) {
    if (cells[cell] !== EMPTY) continue;
    for (const digit of lackedBy(peersOf[cell])) literals.set(digit, encoding.choice(cell, digit));
    encoding.exactlyOne([...literals.values()]);
  }
  for (const unit of units) {
    for (const digit of lackedBy(unit)) encoding.exactlyOne(unit.flatMap((cell) => literalsOf[cell].get(digit) ?? []));
  }
  return encoding;
}

const solver: Solver<'sudoku'> = {
  name: 'sat',
  problem: 'sudoku',
  idea: 'Writes the rules as clauses for a SAT solver that learns from its conflicts. It pays on large grids.',
  counters: ['nodes'],
  solve: (puzzle, maxSolutions) => encode(puzzle).solve(maxSolutions, puzzle.cells),
};

export default solver;
