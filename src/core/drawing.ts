// What a problem's `draw` returns: its check, and its form in a terminal.
import { printable } from '../text/words.js';
import type { Drawing } from './definition.js';

export function checkedDrawing(drawing: Drawing): string | string[][] {
  if (typeof drawing === 'string') return drawing.split(/\r?\n/).map(printable).join('\n');
  if (!Array.isArray(drawing) || !drawing.every(Array.isArray))
    throw new Error('it must return a string, or rows of cells');
  return drawing.map((row) => Array.from(row, (cell) => printable(String(cell ?? ''))));
}

/** Rows of cells stand in columns, with numbers to the right and words to the left. */
export function textOf(rows: string | string[][]): string {
  if (typeof rows === 'string') return rows;
  const widths: number[] = [];
  for (const row of rows) for (const [at, { length }] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, length);
  const padded = (cell: string, at: number): string =>
    /^-?[\d.]*$/.test(cell) ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  return rows.map((row) => row.map(padded).join(' ').trimEnd()).join('\n');
}
