// A formula: a box for each variable, and below them how many clauses are true.

import { excessOf, type Picture, type Scene, stands, type View } from '../../core/view.js';
import { type Formula, TRUE } from '../../solvers/sat/formula.js';
import { setText, svg } from '../../views/dom.js';
import { createLabel, createMark, createSlot, lookOf, moveSlot, SLOT_HEIGHT, setLook } from '../../views/mark.js';
import { clausesOf } from './formula.js';

const MOST_DRAWN = { variables: 1000, clauses: 20_000 };
const LEAST_COLUMNS = 6;
/** The width of the picture, in the units of the line below the boxes. It keeps its size as the boxes shrink. */
const LINE_UNITS = 9;

/** Enough to leave the picture about square, with the line below the boxes. */
const columnsOf = (variables: number): number =>
  Math.max(LEAST_COLUMNS, Math.ceil(Math.sqrt(variables * SLOT_HEIGHT * 1.15)));

const symbolOf = (value: number): string => (value === TRUE ? 'T' : 'F');

function countTrue(clauses: number[][], { values, roles }: Scene): number {
  const holds = (literal: number): boolean => {
    const index = Math.abs(literal) - 1;
    return stands(roles[index]) && (values[index] === TRUE) === literal > 0;
  };
  return clauses.filter((literals) => literals.some(holds)).length;
}

function picture(formula: Formula): Picture {
  const [{ variables }, clauses] = [formula, clausesOf(formula)];
  const columns = columnsOf(variables);
  const [boxesHeight, unit] = [Math.ceil(variables / columns) * SLOT_HEIGHT, columns / LINE_UNITS];
  const element = svg('svg', { class: 'formula', viewBox: `0 0 ${columns} ${boxesHeight + 1.1 * unit}` });

  const boxes = Array.from({ length: variables }, (_, index) => {
    const value = createLabel();
    const mark = createMark(value);
    moveSlot(element.appendChild(createSlot(`x${index + 1}`, mark)), index, columns);
    return { mark, value };
  });
  const tally = createLabel();
  const transform = `translate(${(columns - unit) / 2} ${boxesHeight}) scale(${unit})`;
  element.append(svg('g', { class: 'tally', transform }, tally));

  return {
    element,
    width: Math.min(26 * columns, 480),
    show(scene) {
      for (const [index, { mark, value }] of boxes.entries()) {
        setText(value, symbolOf(scene.values[index]));
        setLook(mark, lookOf(scene, index));
      }
      setText(tally, `True clauses: ${countTrue(clauses, scene)} of ${clauses.length}`);
    },
  };
}

const STYLE = `
.tally > .glyph { fill: var(--muted); font-size: 54px; }`;

export const view: View<Formula> = {
  picture,
  style: STYLE,
  excess: ({ variables, starts }) =>
    excessOf(variables, MOST_DRAWN.variables, 'variables') ??
    excessOf(starts.length - 1, MOST_DRAWN.clauses, 'clauses'),
  sample: () => createMark(createLabel('T')),
  symbolOf,
  extras: () => ({ 'in conflict': setLook(createMark(createLabel('T')), 'in-conflict') }),
};
