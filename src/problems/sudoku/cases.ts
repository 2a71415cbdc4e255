import { exactly, type SetInstance } from '../../core/instance-set.js';
import { Random } from '../../core/random.js';
import { bySize, countedCase, range } from '../exhaustive.js';
import { formatCells, parseGrid } from './grid.js';
import { randomSymmetry } from './symmetry.js';

/**
 * Name, puzzle and number of solutions. Reading order searches each to the end within 9,000 nodes. All are 9x9, since
 * many a correct solver knows no other size.
 */
const CASES: [string, string, number][] = [
  ['solved', '365897241784261935129534786692713854473658129518429673837946512951372468246185397', 1],
  ['one-empty', '3891246574753689211265793488637512945149827637926438.5631497582948235176257816439', 1],
  ['easy-1', '416.85.3.2.3619845..9.4362196.1372.8132.58.648.7426193.285614.9.9137...27.5892.16', 1],
  ['easy-2', '.843.1.67.9.7.8.5235.96..1.743.89.2.51..2.7...62...148.29.365.1.35...4...71..5.83', 1],
  ['easy-3', '71954..6...2.6.5...6523....2...8.73..7....6.......6.81..3...81.58...94.662..543.7', 1],
  ['easy-4', '314..8.9.6.........9245....5...913..2....618........2...5.3.7..7..185.3...17642.8', 1],
  ['three-candidates', '..9.5..6..1...24.9.8...3....4...53.........58..3...6..4..3.8.9.......8....29.....', 1],
  ['unsolvable-1', '7....351.1.8.5.326.36182479.73564281.1....7..8.572..9.4.1..6....6.31..45.59.471..', 0],
  ['unsolvable-2', '....83.2...2.4.8.93....9.6478.25...3.9..674.2.46.....1..4......92781...68.....97.', 0],
  ['ambiguous-1', '36..17.2581..9.....5.463...586..129.1.2.5486..4.628.71..524...7..1.8635.79.13...2', 2],
  ['ambiguous-2', '.95...74.4..2...69.1.9.4.5...9..8..71.46379..7681....497....5.18...9.4....2716...', 3],
  ['ambiguous-3', '4..97..5331..2.6..795..8.4...1..6.3.63....5.4.82..396..6..9...5..4...3......3...6', 26],
];

/** Blanks and a seed. Each was picked for a puzzle on which some usual way of choosing has to go back. */
const SEEDED: [number, number][] = [
  [30, 39],
  [36, 13],
  [40, 167],
  [43, 116],
  [45, 120],
  [47, 137],
  [48, 22],
  [49, 1],
  [50, 214],
  [51, 11],
  [52, 114],
  [53, 111],
];

const CELLS = range(0, 80);
const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
const arePeers = (one: number, other: number): boolean =>
  Math.floor(one / 9) === Math.floor(other / 9) || one % 9 === other % 9 || boxOf(one) === boxOf(other);

function seeded(blanks: number, seed: number): SetInstance {
  const random = new Random(blanks, seed);
  const { cells } = randomSymmetry(parseGrid(CASES[0][1]), random);
  for (const cell of random.permutation(81).slice(0, blanks)) cells[cell] = 0;
  const peers = CELLS.map((cell) => CELLS.filter((other) => other !== cell && arePeers(cell, other)));
  const domains = CELLS.map((cell) => (cells[cell] ? [cells[cell]] : range(1, 9)));
  return countedCase(`${blanks}-blanks`, formatCells(cells), domains, (digits) =>
    peers[digits.length - 1].every((peer) => (digits[peer] ?? cells[peer]) !== digits.at(-1)),
  );
}

export function cases(): SetInstance[] {
  const listed = CASES.map(([name, input, count]) => ({ name, input, known: exactly(count) }));
  return bySize([...listed, ...SEEDED.map((size) => seeded(...size))], (input) => input.split('.').length);
}
