// A solver with a setting: it starts each row of N-Queens `k` columns past the last queen.
//
//   npm run bench -- --n 14 --goal first --solvers ./examples/offset.mjs --param k=1..4
export default ({ k = 1 }) => ({
  name: 'offset',
  problem: 'queens',
  supports: (_, maxSolutions) => maxSolutions === 1,
  solve({ n }, _, probe) {
    function search(queens) {
      const row = queens.length;
      if (row === n) return queens;
      for (let step = k; step < k + n; step++) {
        const column = 1 + (((queens.at(-1) ?? 1) + step - 1) % n);
        if (queens.some((other, above) => [0, row - above].includes(Math.abs(other - column)))) continue;
        probe.place(row, column);
        const found = search([...queens, column]);
        if (found) return found;
        probe.undo(row);
      }
    }
    const solution = search([]);
    return { count: solution ? 1 : 0, solution };
  },
});
