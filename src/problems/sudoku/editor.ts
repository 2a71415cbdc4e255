// The grid that a puzzle is typed into, in the replay page.

import { html } from '../../views/dom.js';
import { type Sudoku, SYMBOLS } from './grid.js';

/** Whether another cell of the same row, column or box holds the same value. */
function isRepeated({ size, boxRows, boxCols }: Sudoku, values: number[], cell: number): boolean {
  const unitsOf = (index: number): number[] => {
    const [row, column] = [Math.floor(index / size), index % size];
    return [row, column, Math.floor(row / boxRows) * size + Math.floor(column / boxCols)];
  };
  const units = unitsOf(cell);
  const sharesUnit = (other: number): boolean => unitsOf(other).some((unit, kind) => unit === units[kind]);
  return (
    values[cell] !== 0 && values.some((value, other) => value === values[cell] && other !== cell && sharesUnit(other))
  );
}

/** A field for each cell. A symbol, or a space for none, moves on to the next; Tab leaves the grid. */
export function editGrid(puzzle: Sudoku, changed: (input: string) => void): HTMLElement {
  const { size, boxRows, boxCols } = puzzle;
  const values = [...puzzle.cells];
  const fields = values.map((_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return html('input', {
      class: `${row % boxRows === 0 ? 'box-top' : ''} ${column % boxCols === 0 ? 'box-left' : ''}`,
      'aria-label': `Row ${row + 1}, column ${column + 1}`,
      inputmode: size > 9 ? 'text' : 'numeric',
      autocomplete: 'off',
      tabindex: cell === 0 ? 0 : -1,
    });
  });

  const show = (): void => {
    for (const [cell, field] of fields.entries()) {
      field.value = values[cell] === 0 ? '' : SYMBOLS[values[cell]];
      field.setAttribute('aria-invalid', String(isRepeated(puzzle, values, cell)));
    }
  };
  const write = (): void => {
    show();
    changed(values.map((value) => SYMBOLS[value]).join(''));
  };
  const readSymbol = (typed: string): number => (/^[ 0]?$/.test(typed) ? 0 : SYMBOLS.indexOf(typed.toUpperCase()));
  const moves: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };

  for (const [cell, field] of fields.entries()) {
    field.addEventListener('focus', () => field.select());
    field.addEventListener('input', (event) => {
      const typed = (event instanceof InputEvent ? (event.data ?? '') : field.value).slice(-1);
      const value = readSymbol(typed);
      const isSymbol = value >= 0 && value <= size;
      if (isSymbol) values[cell] = value;
      write();
      if (isSymbol && typed !== '') fields[cell + 1]?.focus();
    });
    field.addEventListener('keydown', (event) => {
      const move = event.key === 'Backspace' && values[cell] === 0 ? -1 : moves[event.key];
      if (move === undefined) return;
      event.preventDefault();
      fields[cell + move]?.focus();
    });
  }

  const clear = html('button', { type: 'button' }, 'Clear');
  clear.addEventListener('click', () => {
    values.fill(0);
    write();
    fields[0].focus();
  });
  show();
  return html('div', { class: 'grid-editor' }, html('div', { style: `--size:${size}` }, ...fields), clear);
}

export const EDITOR_STYLE = `
.grid-editor { display: flex; flex-wrap: wrap; gap: 0.6rem; align-items: start; }
.grid-editor > div {
  display: grid;
  grid-template-columns: repeat(var(--size), minmax(1.2rem, 2rem));
  overflow-x: auto;
  border: solid var(--muted);
  border-width: 0 2px 2px 0;
}
.grid-editor input {
  width: 100%;
  height: 2rem;
  padding: 0;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  border-radius: 0;
  outline-offset: -2px;
  background: none;
  color: inherit;
  font: inherit;
  text-align: center;
}
.grid-editor .box-top { border-top: 2px solid var(--muted); }
.grid-editor .box-left { border-left: 2px solid var(--muted); }
.grid-editor [aria-invalid="true"] { background: var(--bad); color: var(--card); font-weight: 700; }`;
