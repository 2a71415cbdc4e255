// A table of text, for the terminal, Markdown, LaTeX and the page to draw.

export interface TextTable {
  title?: string;
  columns: { label: string; align: 'left' | 'right' }[];
  rows: string[][];
  /** For each cell, the number that it sorts by, if it has one. */
  keys?: (number | undefined)[][];
  caption?: string;
  /** The labels of the columns to leave out where there is no room, the least needed first. */
  spare?: string[];
}

/** Text, or a figure's text with the number that it sorts by. */
export type Cell = string | [text: string, key: number] | undefined;
export type Column<T> = [label: string, align: 'left' | 'right', cell: (item: T) => Cell];

export function figure(value: number | undefined, format: (value: number) => string): Cell {
  return value === undefined ? undefined : [format(value), value];
}

/** Columns with nothing in them are left out. */
export function tableOf<T>(items: T[], columns: Column<T>[]): TextTable {
  const filled = columns.filter(([, , cell]) => items.some((item) => cell(item)));
  const cells = items.map((item) => filled.map(([, , cell]) => cell(item) ?? ''));
  return {
    columns: filled.map(([label, align]) => ({ label, align })),
    rows: cells.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : cell[0]))),
    keys: cells.map((row) => row.map((cell) => (typeof cell === 'string' ? undefined : cell[1]))),
  };
}

export function withoutColumn(table: TextTable, label: string): TextTable {
  const isKept = (_: unknown, column: number): boolean => table.columns[column].label !== label;
  return {
    ...table,
    columns: table.columns.filter(isKept),
    rows: table.rows.map((row) => row.filter(isKept)),
    keys: undefined,
  };
}

/** Whether it has rows, and more in them than their names. */
export function hasContent({ rows, columns }: TextTable): boolean {
  return rows.length > 0 && columns.length > 1;
}

/** How a document in some markup language is written. Whatever it is given stays text. */
export interface Layout {
  heading(text: string): string;
  sentences(texts: string[]): string;
  /** `about` names the set, for a table that may be moved away from its heading. */
  table(table: TextTable, about?: string): string;
}
