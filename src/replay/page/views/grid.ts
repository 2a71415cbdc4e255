import type { GridLayout } from '../../../core/layout.js';
import { setText, svg } from '../dom.js';
import { editGrid } from './grid-editor.js';
import { createLabel, createMark, moveMark, setRole } from './mark.js';
import { PencilMarks } from './pencil-marks.js';
import type { Picture, View } from './view.js';

function rules(size: number, everyRows: number, everyColumns: number): string {
  const inner = Array.from({ length: size - 1 }, (_, index) => index + 1);
  const across = inner.filter((line) => line % everyRows === 0).map((line) => `M0 ${line}h${size}`);
  const down = inner.filter((line) => line % everyColumns === 0).map((line) => `M${line} 0v${size}`);
  return [...across, ...down].join('');
}

function draw({ size, boxRows, boxCols, givens, symbols }: GridLayout): Picture {
  const labels = givens.map(() => createLabel());
  const marks = labels.map(createMark);
  const digits = [...symbols.slice(1, size + 1)];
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
    show(scene) {
      const { values, roles, latest } = scene;
      for (const [cell, given] of givens.entries()) {
        const value = given || values[cell];
        setText(labels[cell], value ? symbols[value] : '');
        setRole(marks[cell], given ? 'given' : roles[cell], cell === latest);
        if (!given) pencils[cell].show(scene);
      }
    },
  };
}

const sample = (): SVGElement => createMark(createLabel('5'));

export const gridView: View<GridLayout> = {
  draw,
  width: ({ size }) => 18 * size,
  sample,
  extras: () => ({ given: setRole(sample(), 'given') }),
  edit: editGrid,
};
