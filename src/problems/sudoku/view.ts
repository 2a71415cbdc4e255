import type { Picture, View } from '../../core/view.js';
import { setText, svg } from '../../views/dom.js';
import { createLabel, createMark, emphasisOf, moveMark, setLook } from '../../views/mark.js';
import { PencilMarks } from '../../views/pencil-marks.js';
import { EDITOR_STYLE, editGrid } from './editor.js';
import { type Sudoku, SYMBOLS } from './grid.js';

function rules(size: number, everyRows: number, everyColumns: number): string {
  const inner = Array.from({ length: size - 1 }, (_, index) => index + 1);
  const across = inner.filter((line) => line % everyRows === 0).map((line) => `M0 ${line}h${size}`);
  const down = inner.filter((line) => line % everyColumns === 0).map((line) => `M${line} 0v${size}`);
  return [...across, ...down].join('');
}

function picture({ size, boxRows, boxCols, cells }: Sudoku): Picture {
  const givens = [...cells];
  const labels = givens.map(() => createLabel());
  const marks = labels.map(createMark);
  const digits = [...SYMBOLS.slice(1, size + 1)];
  const pencils = givens.map((_, cell) => new PencilMarks(cell, digits));
  for (const [cell, mark] of marks.entries()) {
    for (const part of [mark, pencils[cell].element]) moveMark(part, cell % size, Math.floor(cell / size));
  }
  const element = svg(
    'svg',
    { viewBox: `0 0 ${size} ${size}` },
    ...marks,
    ...pencils.map(({ element }) => element),
    svg('path', { class: 'cell-rules', d: rules(size, 1, 1) }),
    svg('path', { class: 'box-rules', d: rules(size, boxRows, boxCols) }),
  );
  return {
    element,
    width: 18 * size,
    show(scene) {
      const { values, roles } = scene;
      for (const [cell, given] of givens.entries()) {
        const value = given || values[cell];
        setText(labels[cell], value ? SYMBOLS[value] : '');
        setLook(marks[cell], `${given ? 'given' : roles[cell]} ${emphasisOf(scene, cell)}`);
        if (!given) pencils[cell].show(scene);
      }
    },
  };
}

const sample = (): SVGElement => createMark(createLabel('5'));

const STYLE = `
.box-rules { stroke: var(--muted); stroke-width: 2; vector-effect: non-scaling-stroke; }`;

export const view: View<Sudoku> = {
  picture,
  style: STYLE + EDITOR_STYLE,
  sample,
  symbolOf: (digit) => SYMBOLS[digit],
  extras: () => ({ given: setLook(sample(), 'given') }),
  edit: editGrid,
};
