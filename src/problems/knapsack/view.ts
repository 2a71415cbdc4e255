// A knapsack: a box for each item, named by its value and weight, and below them a bar for the weight that is taken.
import { excessOf, type Picture, type View } from '../../core/view.js';
import { setText, svg } from '../../views/dom.js';
import { createLabel, createMark, createSlot, lookOf, moveSlot, SLOT_HEIGHT, setLook } from '../../views/mark.js';
import { type Knapsack, totalOf } from './knapsack.js';

const MOST_DRAWN = 200;
const LEAST_COLUMNS = 4;
/** The width of the picture, in the units of what stands below the boxes. That keeps its size as the boxes shrink. */
const FOOT_UNITS = 8;
const FOOT_HEIGHT = 2.2;
const BAR = { x: 0.2, y: 0.3, width: FOOT_UNITS - 0.4, height: 0.5 };
/** The most characters of a name that fit above a box. */
const NAME_LENGTH = 6;

const symbolOf = (choice: number): string => (choice === 1 ? '✓' : '0');

function createBox(name: string): { slot: SVGElement; mark: SVGElement; symbol: SVGElement } {
  const symbol = createLabel();
  const mark = createMark(symbol);
  const slot = createSlot(name, mark);
  slot.getElementsByTagName('text')[0].style.fontSize = `${(25 * NAME_LENGTH) / Math.max(NAME_LENGTH, name.length)}px`;
  return { slot, mark, symbol };
}

function picture({ capacity, items }: Knapsack): Picture {
  const columns = Math.max(LEAST_COLUMNS, Math.ceil(Math.sqrt(2 * items.length)));
  const [top, unit] = [Math.ceil(items.length / columns) * SLOT_HEIGHT, columns / FOOT_UNITS];
  const boxes = items.map(({ value, weight }) => createBox(`${value}:${weight}`));
  for (const [index, { slot }] of boxes.entries()) moveSlot(slot, index, columns);

  const [load, totals] = [svg('rect', { class: 'load', ...BAR }), [createLabel(), createLabel()]];
  const lines = totals.map((label, line) =>
    svg('g', { class: 'totals', transform: `translate(${(FOOT_UNITS - 1) / 2} ${0.7 + 0.6 * line})` }, label),
  );
  const frame = svg('rect', { class: 'cell-rules', ...BAR, fill: 'none' });
  const foot = svg('g', { transform: `translate(0 ${top}) scale(${unit})` }, load, frame, ...lines);
  return {
    element: svg(
      'svg',
      { viewBox: `0 0 ${columns} ${top + FOOT_HEIGHT * unit}` },
      ...boxes.map(({ slot }) => slot),
      foot,
    ),
    width: Math.min(38 * columns, 480),
    show(scene) {
      const { values, roles } = scene;
      for (const [index, { mark, symbol }] of boxes.entries()) {
        setText(symbol, roles[index] === 'empty' ? '' : symbolOf(values[index]));
        setLook(mark, lookOf(scene, index));
      }
      const taken = items.filter((_, index) => values[index] === 1 && roles[index] !== 'undone');
      const weight = totalOf(taken, 'weight');
      load.setAttribute('width', String(BAR.width * Math.min(1, weight / capacity || 0)));
      load.classList.toggle('over', weight > capacity);
      setText(totals[0], `weight ${weight} of ${capacity}`);
      setText(totals[1], `value ${totalOf(taken, 'value')}`);
    },
  };
}

const STYLE = `
.load { fill: var(--solver); }
.load.over { fill: var(--bad); }
.totals > .glyph { font-size: 48px; }`;

export const view: View<Knapsack> = {
  picture,
  style: STYLE,
  excess: ({ items }) => excessOf(items.length, MOST_DRAWN, 'items'),
  sample: () => createMark(createLabel(symbolOf(1))),
  symbolOf,
};
