import { plural } from '../text/words.js';

/** How an instance is drawn in a page. */
export type Layout =
  GridLayout | BoardLayout | GraphLayout | FormulaLayout | MatchLayout | DomainsLayout | VariablesLayout;

/** For a problem with no picture of its own: each variable that the search has met, with its value. */
export interface VariablesLayout {
  kind: 'variables';
}

/** For a problem that has no picture of its own, but states its constraints: each variable with its domain. */
export interface DomainsLayout {
  kind: 'domains';
  domains: number[][];
  names: string[];
  valueNames?: Record<number, string>;
  /** By variable and then by value, where a value means something else for each variable. */
  ownValueNames?: string[][];
}

/** A variable is a cell, in reading order. The one-line form is each cell's symbol; `symbols[0]` stands for empty. */
export interface GridLayout {
  kind: 'grid';
  size: number;
  boxRows: number;
  boxCols: number;
  givens: number[];
  symbols: string;
}

/** A variable is a row of a chessboard, and its value the column of its queen. The one-line form is the size. */
export interface BoardLayout {
  kind: 'board';
  size: number;
}

/** A variable is a vertex, and its value a colour. */
export interface GraphLayout {
  kind: 'graph';
  colours: number;
  neighbours: number[][];
  /** The name of each vertex, where its file gives names. */
  labels?: string[];
}

/** A variable is a position in the text, and its value the column of the pattern that is tested there. */
export interface MatchLayout {
  kind: 'match';
  /** With its slashes, so that columns count from 1. */
  pattern: string;
  text: string;
  /** By column, how long the element is that starts there: 5 for `[a-z]`. */
  lengths: Record<number, number>;
  /** How often one path can test a position: once, and again in each look-around. */
  readings: number;
}

/** A variable has the value 1 for true and 2 for false. In a clause, 3 says that the third is true, and -3 that it is false. */
export interface FormulaLayout {
  kind: 'formula';
  variables: number;
  clauses: number[][];
}

const MOST_DRAWN = { vertices: 100, variables: 1000, clauses: 20_000 };
const MOST_CHARACTERS_DRAWN = 10_000;

/** Says why it is too large to draw, if it is. */
export function whyUndrawable(layout: Layout): string | undefined {
  const excess = (count: number, of: keyof typeof MOST_DRAWN): string | undefined => {
    const [has, most] = [count, MOST_DRAWN[of]].map((number) => number.toLocaleString('en-US'));
    return count > MOST_DRAWN[of] ? `it has ${has} ${of}, and at most ${most} can be drawn` : undefined;
  };
  if (layout.kind === 'match' && layout.text.length > MOST_CHARACTERS_DRAWN) {
    return `its text is longer than the ${plural(MOST_CHARACTERS_DRAWN, 'character')} that can be drawn`;
  }
  if (layout.kind === 'graph') return excess(layout.neighbours.length, 'vertices');
  if (layout.kind !== 'formula') return undefined;
  return excess(layout.variables, 'variables') ?? excess(layout.clauses.length, 'clauses');
}

/** How many variables there may be, and the least and the greatest value. */
export interface Extent {
  variables: number;
  values: [least: number, greatest: number];
}

/** The replay keeps a value in 32 bits. */
const ANY_VALUE: Extent['values'] = [-(2 ** 31), 2 ** 31 - 1];

export function extentOf(layout: Layout): Extent {
  switch (layout.kind) {
    case 'grid':
      return { variables: layout.size ** 2, values: [1, layout.size] };
    case 'board':
      return { variables: layout.size, values: [1, layout.size] };
    case 'graph':
      return { variables: layout.neighbours.length, values: [1, layout.colours] };
    case 'formula':
      return { variables: layout.variables, values: [1, 2] };
    case 'domains':
      return { variables: layout.domains.length, values: ANY_VALUE };
    case 'match':
      return { variables: (layout.text.length + 1) * layout.readings, values: [1, layout.pattern.length] };
    case 'variables':
      return { variables: 10_000, values: ANY_VALUE };
  }
}
