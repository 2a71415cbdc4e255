// A knight visits every square of a board once. Does Warnsdorff's rule beat the plain order of moves?
//
//   npm run bench -- --problem ./examples/problems/knights-tour.ts
import { type Answer, defineProblem, type Probe } from 'backtrack-bench';

/** Squares count from 0, row by row. `moves[square]` lists the squares that a knight reaches from there. */
type Board = { start: number; moves: number[][] };

/** `5 13` is a 5x5 board with the knight on its 13th square, the centre. */
function parse(line: string): Board {
  if (!/^\d\d? +\d+$/.test(line)) throw new Error('a board is its side and the first square, as in "5 13"');
  const [side, first] = line.split(/ +/).map(Number);
  if (first < 1 || first > side * side) throw new Error(`the squares are 1 to ${side * side}, not ${first}`);
  const squares = Array.from({ length: side * side }, (_, square) => square);
  const isMove = (from: number, to: number): boolean =>
    Math.abs((Math.floor(from / side) - Math.floor(to / side)) * ((from % side) - (to % side))) === 2;
  return { start: first - 1, moves: squares.map((from) => squares.filter((to) => isMove(from, to))) };
}

/** A solution is the squares in the order of the tour, from 1. */
function verify({ start, moves }: Board, solution: ArrayLike<number>): string | undefined {
  const tour = Array.from(solution, (square) => square - 1);
  if (tour[0] !== start) return `it does not start on square ${start + 1}`;
  if (tour.length !== moves.length || new Set(tour).size !== moves.length) return 'it misses or repeats a square';
  const leap = tour.findIndex((square, step) => step > 0 && !moves[tour[step - 1]].includes(square));
  return leap < 0 ? undefined : `move ${leap} is not a knight's`;
}

/** The two solvers differ only in the order in which they try the open squares. */
function search({ start, moves }: Board, maxSolutions: number, probe: Probe, fewestExitsFirst: boolean): Answer {
  const answer: Answer = { count: 0 };
  const [tour, isVisited] = [[start + 1], moves.map((_, square) => square === start)];
  const exits = (square: number): number[] => moves[square].filter((next) => !isVisited[next]);

  function extend(from: number): boolean {
    if (tour.length === moves.length) {
      probe.solution(tour);
      answer.solution ??= [...tour];
      return ++answer.count === maxSolutions;
    }
    const open = exits(from);
    if (fewestExitsFirst) open.sort((one, other) => exits(one).length - exits(other).length);
    for (const square of open) {
      probe.place(tour.length, square + 1);
      tour.push(square + 1);
      isVisited[square] = true;
      if (extend(square)) return true;
      isVisited[square] = false;
      tour.pop();
      probe.undo(tour.length);
    }
    return false;
  }

  probe.force(0, start + 1);
  extend(start);
  return answer;
}

/** Each square shows when the knight stands on it. */
function draw({ moves }: Board, tour: (number | undefined)[]): (string | number)[][] {
  const lines = Array.from({ length: Math.sqrt(moves.length) }, (_, line) => line);
  return lines.map((row) => lines.map((column) => tour.indexOf(row * lines.length + column + 1) + 1 || '.'));
}

/** As in chess, a1 is at the bottom left. */
function describe({ moves }: Board, step: number, square: number): string {
  const side = Math.sqrt(moves.length);
  return `move ${step + 1} to ${String.fromCharCode(97 + ((square - 1) % side))}${side - Math.floor((square - 1) / side)}`;
}

export default defineProblem({
  name: 'knights-tour',
  parse,
  verify,
  draw,
  describe,
  sets: {
    small: ['5 13', { input: '5 1', name: 'corner', count: 304 }, { input: '4 1', name: 'no-tour', count: 0 }],
    corner: ({ n }) => [`${n} 1`],
  },
  solvers: [
    {
      name: 'plain',
      idea: 'Tries the moves in a fixed order.',
      counters: ['nodes', 'backtracks'],
      solve: (board, maxSolutions, probe) => search(board, maxSolutions, probe, false),
    },
    {
      name: 'warnsdorff',
      idea: 'Tries first the square with the fewest ways onward.',
      parent: 'plain',
      counters: ['nodes', 'backtracks'],
      solve: (board, maxSolutions, probe) => search(board, maxSolutions, probe, true),
    },
  ],
});
