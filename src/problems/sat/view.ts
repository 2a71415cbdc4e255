// A formula: a box for each variable, and below them the clause in conflict.

import { excessOf, type Picture, type Scene, type View } from '../../core/view.js';
import { type Formula, TRUE } from '../../solvers/sat/formula.js';
import { setText, svg } from '../../views/dom.js';
import { createLabel, createMark, createSlot, moveSlot, SLOT_HEIGHT, setRole } from '../../views/mark.js';
import { clausesOf } from './formula.js';

const MOST_DRAWN = { variables: 1000, clauses: 20_000 };
const LEAST_COLUMNS = 6;
/** The width of the picture, in the units of the lines below the boxes. They keep their size as the boxes shrink. */
const LINE_UNITS = 9;
const MOST_LITERALS_WRITTEN = 4;

/** Enough to leave the picture about square, with the lines below the boxes. */
const columnsOf = (variables: number): number =>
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

function picture(formula: Formula): Picture {
  const [{ variables }, clauses] = [formula, clausesOf(formula)];
  const columns = columnsOf(variables);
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
    width: Math.max(200, Math.min(24 * columns, 480)),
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

const STYLE = `
.clause-heading > .glyph { fill: var(--muted); font-size: 48px; }
.clause > .glyph { fill: var(--bad); font-weight: 700; }`;

export const view: View<Formula> = {
  picture,
  style: STYLE,
  excess: ({ variables, starts }) =>
    excessOf(variables, MOST_DRAWN.variables, 'variables') ??
    excessOf(starts.length - 1, MOST_DRAWN.clauses, 'clauses'),
  sample: () => createMark(createLabel('T')),
  symbolOf,
  extras: () => ({ 'in conflict': setRole(createMark(createLabel('T')), 'in-conflict') }),
};
