// The picture of a problem that has none of its own: a box for each variable that the search has met.

import type { Picture, View } from '../core/view.js';
import { shorten } from '../text/words.js';
import { setText, svg } from './dom.js';
import { createLabel, createMark, createSlot, moveSlot, SLOT_HEIGHT, setRole } from './mark.js';

const MOST_DRAWN = 400;
const LEAST_COLUMNS = 6;

interface Box {
  element: SVGElement;
  mark: SVGElement;
  value: SVGElement;
  /** The values that are ruled out, while it has none. */
  lost: SVGElement;
}

function createBox(variable: number): Box {
  const value = createLabel();
  const mark = createMark(value);
  const lost = createLabel();
  return { element: createSlot(`x${variable}`, mark, svg('g', { class: 'lost' }, lost)), mark, value, lost };
}

function picture(): Picture {
  const element = svg('svg');
  const boxes: Box[] = [];

  const growTo = (count: number): void => {
    while (boxes.length < count) boxes.push(createBox(boxes.length));
    const columns = Math.max(LEAST_COLUMNS, Math.ceil(Math.sqrt(count * SLOT_HEIGHT)));
    for (const [index, box] of boxes.entries()) moveSlot(box.element, index, columns);
    element.replaceChildren(...boxes.map((box) => box.element));
    element.setAttribute('viewBox', `0 0 ${columns} ${Math.max(columns, Math.ceil(count / columns) * SLOT_HEIGHT)}`);
  };
  growTo(0);

  return {
    element,
    width: 200,
    show({ values, roles, latest, pruned }) {
      const met = Math.min(
        roles.findLastIndex((role, variable) => role !== 'empty' || pruned?.has(variable)) + 1,
        MOST_DRAWN,
      );
      if (met > boxes.length) growTo(met);
      for (const [variable, { mark, value, lost }] of boxes.entries()) {
        const text = roles[variable] === 'empty' ? '' : String(values[variable]);
        setText(value, text);
        value.style.fontSize = text.length > 2 ? `${120 / text.length}px` : '';
        const ruledOut = text ? [] : [...(pruned?.get(variable)?.keys() ?? [])];
        setText(lost, shorten(ruledOut.join(' '), 7));
        setRole(mark, roles[variable], variable === latest);
      }
    },
  };
}

export const variablesView: View = { picture };
