import { allDifferent, type Constraints } from '../../define.js';
import type { Sudoku } from './grid.js';

/**
 * Cells that share a row, a column or a box are peers. Each cell has one constraint that keeps it from the digits of
 * its given peers, so that even a search that only looks back heeds the givens ahead. Each pair of empty peers has one.
 */
export function constraints({ size, boxRows, boxCols, cells }: Sudoku): Constraints {
  const all = [...cells.keys()];
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  const rows = all.map((cell) => Math.floor(cell / size));
  const columns = all.map((cell) => cell % size);
  const boxes = all.map((cell) => size * Math.floor(rows[cell] / boxRows) + Math.floor(columns[cell] / boxCols));
  const arePeers = (a: number, b: number): boolean =>
    a !== b && (rows[a] === rows[b] || columns[a] === columns[b] || boxes[a] === boxes[b]);

  return {
    domains: all.map((cell) => (cells[cell] ? [cells[cell]] : digits)),
    constraints: all.flatMap((cell) => {
      const peers = all.filter((other) => arePeers(cell, other));
      const givens = peers.filter((peer) => cells[peer]).map((peer) => cells[peer]);
      const emptyAhead = cells[cell] ? [] : peers.filter((peer) => peer > cell && !cells[peer]);
      return [
        { variables: [cell], holds: (digit: number) => !givens.includes(digit) },
        ...emptyAhead.flatMap((peer) => allDifferent([cell, peer])),
      ];
    }),
  };
}
