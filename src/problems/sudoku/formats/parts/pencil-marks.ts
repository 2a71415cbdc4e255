// Pencil marks give the candidates of each cell. They can say more than givens can, so they are refused and not read.

export const PENCIL_CAUSE =
  'these are pencil marks (the candidates of each cell), which are not read. Give the puzzle by its givens alone';

/** Nine places for a cell's nine candidates: `1..45...9`. */
const PLACES = /^(?:(?![.0]{9})[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){9,}$/;
/** A line of a drawing that has three such lines for each row of cells. */
const THIRD_OF_ROW = /^(?:(?:[1.][2.][3.]){9}|(?:[4.][5.][6.]){9}|(?:[7.][8.][9.]){9})$/;
/** Only the candidates: `1459`. */
const LISTED = /^1?2?3?4?5?6?7?8?9?$/;

/** A row, or a whole grid, with nine places a cell. Givens would not have one digit in the same place twice. */
export function hasPlaces(cells: string): boolean {
  return cells.length % 81 === 0 && PLACES.test(cells) && /([1-9]).*\1/.test(cells);
}

/** Whether a line that is no row of cells is a row, or a whole grid, of pencil marks. */
export function isPencilled(line: string): boolean {
  if (line.length < 17 || /\p{L}{2}/u.test(line)) return false;
  const words = line.match(/[\d.]+/g) ?? [];
  if (hasPlaces(words.join('')) || THIRD_OF_ROW.test(words.join(''))) return true;
  // A list may have commas inside its brackets.
  const lists = /\d,\s*\d[\])}]/.test(line) ? line.replace(/(?<=\d),\s*(?=\d)/g, '').match(/[\d.]+/g) : words;
  return (
    [9, 81].includes(lists?.length ?? 0) &&
    Boolean(lists?.every((list) => LISTED.test(list)) && lists.some(({ length }) => length > 1))
  );
}
