// A formula: a box for each variable, and below them the clause in conflict.
import type { FormulaLayout } from '../../../core/layout.js';
import { setText, svg } from '../dom.js';
import type { Scene } from '../scene.js';
import { createLabel, createMark, createSlot, moveSlot, SLOT_HEIGHT, setRole } from './mark.js';
import type { Picture, View } from './view.js';

const TRUE = 1;
const LEAST_COLUMNS = 6;
/** The width of the picture, in the units of the lines below the boxes. They keep their size as the boxes shrink. */
const LINE_UNITS = 9;
const MOST_LITERALS_WRITTEN = 4;

/** Enough to leave the picture about square, with the lines below the boxes. */
const columnsOf = ({ variables }: FormulaLayout): number =>
  Math.max(LEAST_COLUMNS, Math.ceil(Math.sqrt(variables * SLOT_HEIGHT * 1.3)));

const symbolOf = (value: number): string => (value === TRUE ? 'T' : 'F');

const keyOf = (clause: number[]): string => String(clause.toSorted((one, other) => one - other));

/** The literals that the values in conflict make false. */
function clauseInConflict({ values, roles }: Scene): number[] {
  const falseLiteral = (index: number): number => (values[index] === TRUE ? -index - 1 : index + 1);
  return roles.flatMap((role, index) => (role === 'in-conflict' ? falseLiteral(index) : []));
}

function written(clause: number[]): string {
  const literals = clause.map((literal) => (literal > 0 ? `x${literal}` : `¬x${-literal}`));
  return literals.slice(0, MOST_LITERALS_WRITTEN).join(' ∨ ') + (clause.length > MOST_LITERALS_WRITTEN ? ' ∨ …' : '');
}

function draw(layout: FormulaLayout): Picture {
  const { variables, clauses } = layout;
  const columns = columnsOf(layout);
  const [boxesHeight, unit] = [Math.ceil(variables / columns) * SLOT_HEIGHT, columns / LINE_UNITS];
  const element = svg('svg', { class: 'formula', viewBox: `0 0 ${columns} ${boxesHeight + 1.8 * unit}` });

  const boxes = Array.from({ length: variables }, (_, index) => {
    const value = createLabel();
    const mark = createMark(value);
    moveSlot(element.appendChild(createSlot(`x${index + 1}`, mark)), index, columns);
    return { mark, value };
  });
  const [heading, clause] = ['clause-heading', 'clause'].map((name, line) => {
    const label = createLabel();
    const transform = `translate(${(columns - unit) / 2} ${boxesHeight + 0.75 * line * unit}) scale(${unit})`;
    element.append(svg('g', { class: name, transform }, label));
    return label;
  });

  const numberOf = new Map(clauses.map((literals, index) => [keyOf(literals), index + 1]));
  const headingOf = (conflict: number[], { values, roles }: Scene): string => {
    if (conflict.length > 0) {
      const number = numberOf.get(keyOf(conflict));
      return `${number ? `Clause ${number}` : 'A learned clause'} is false`;
    }
    const holds = (literal: number): boolean => {
      const index = Math.abs(literal) - 1;
      return roles[index] !== 'empty' && roles[index] !== 'undone' && (values[index] === TRUE) === literal > 0;
    };
    return `True clauses: ${clauses.filter((literals) => literals.some(holds)).length} of ${clauses.length}`;
  };

  return {
    element,
    show(scene) {
      const { values, roles, latest } = scene;
      for (const [index, { mark, value }] of boxes.entries()) {
        setText(value, symbolOf(values[index]));
        setRole(mark, roles[index], index === latest);
      }
      const conflict = clauseInConflict(scene);
      setText(heading, headingOf(conflict, scene));
      setText(clause, written(conflict));
    },
  };
}

export const formulaView: View<FormulaLayout> = {
  draw,
  width: (layout) => Math.max(200, Math.min(24 * columnsOf(layout), 480)),
  sample: () => createMark(createLabel('T')),
  symbolOf,
  extras: () => ({ 'in conflict': setRole(createMark(createLabel('T')), 'in-conflict') }),
};
