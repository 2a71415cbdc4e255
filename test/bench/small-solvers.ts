// Small puzzles, and users' modules to give them to.

/** 4x4. The second has no solution, and the others one each. */
export const PUZZLES = ['3.1..42.23......', '1.3..24.21......', '2.1..43.32......', '4.1..32.24......'];

/** A right Sudoku search with no probe, as a function declaration. */
export const SEARCH = `
function search({ size, boxRows, boxCols, cells }, max) {
  const row = (cell) => Math.floor(cell / size);
  const box = (cell) => row(cell) - (row(cell) % boxRows) + Math.floor((cell % size) / boxCols);
  const sees = (a, b) => row(a) === row(b) || a % size === b % size || box(a) === box(b);
  const peers = [];
  const answer = { count: 0 };
  const fill = () => {
    const cell = cells.indexOf(0);
    if (cell < 0) return (answer.solution ??= cells.slice()) && ++answer.count === max;
    peers[cell] ??= [...cells.keys()].filter((other) => sees(cell, other));
    for (let digit = 1; digit <= size; digit++) {
      if (peers[cell].some((other) => cells[other] === digit)) continue;
      cells[cell] = digit;
      if (fill()) return true;
      cells[cell] = 0;
    }
  };
  fill();
  return answer;
}`;

/** A module whose `solve(puzzle, max, probe)` has this body, on the file's first line. */
export function solverModule(name: string, body = 'return search(puzzle, max)') {
  return `export default { name: ${JSON.stringify(name)}, problem: 'sudoku', solve(puzzle, max, probe) { ${body} } };${SEARCH}`;
}

/** `set.txt` with the first few puzzles, and a module in `solvers/` for each body. */
export function workspace(puzzles: number, bodies: Record<string, string | undefined> = {}) {
  const modules = Object.entries(bodies).map(([name, body]) => [`solvers/${name}.js`, solverModule(name, body)]);
  return { 'set.txt': PUZZLES.slice(0, puzzles).join('\n'), ...Object.fromEntries(modules) };
}
