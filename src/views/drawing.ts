// The picture that a problem's `draw` gives: text as it is, and rows of cells as a grid.
import { messageOf } from '../core/errors.js';
import type { Picture, Scene } from '../core/view.js';
import { capitalised, longestOf, withCommas, withFullStop } from '../text/words.js';
import { type Draw, looksOfCells, valuesOf } from './cell-looks.js';
import { html, resize, setClass, setText, svg } from './dom.js';
import { createLabel, createMark } from './mark.js';

const MOST_CELLS = 10_000;
/** In CSS pixels. A wider drawing scrolls, so that three still stand side by side on a projector. */
const WIDTHS = { least: 150, most: 360 };
const LEAST_FONT_PX = 11;
/** In ems. The cells of a board are square. */
const LETTER = 0.62;
const CELL_MARGIN = 0.3;
const LINE = 1.7;
/** In characters: the longest cell of a board, and the longest that a column widens for before its words wrap. */
const BOARD_CELL = 3;
const LONG_CELL = 14;

/** How a drawing is laid out. Nothing in it ever shrinks, so that the picture stays still while the search plays. */
class Sheet {
  readonly element = html('div', { class: 'drawing' });
  /** In ems. The stylesheet fits the type to them. */
  across = 0;
  private down = 0;
  /** By column, its longest cell and word so far. */
  private readonly lengths: { cell: number; word: number }[] = [];
  private readonly text = html('pre');
  private readonly columns = html('colgroup');
  private readonly rows = html('tbody');
  private readonly table = html('table', {}, this.columns, this.rows);

  /** Throws if it is too large. */
  show(drawing: string | string[][], looksOf: (cells: string[][]) => string[][]): void {
    if (typeof drawing === 'string') this.showText(drawing);
    else if (longestOf(drawing) * drawing.length > MOST_CELLS) {
      throw new Error(`the problem's drawing has more than the ${withCommas(MOST_CELLS)} cells that can be shown`);
    } else this.showCells(drawing, looksOf(drawing));
  }

  private showText(text: string): void {
    const lines = text.split('\n');
    setText(this.text, text);
    this.put(this.text, LETTER * longestOf(lines) + 1, 1.3 * lines.length + 1);
  }

  private showCells(cells: string[][], looks: string[][]): void {
    const { lengths } = this;
    for (const row of cells) {
      for (const [at, text] of row.entries()) {
        const { cell, word } = lengths[at] ?? { cell: 2, word: 2 };
        lengths[at] = { cell: Math.max(cell, text.length), word: Math.max(word, longestOf(text.split(' '))) };
      }
    }
    const longest = Math.max(0, ...lengths.map(({ cell }) => cell));
    const isBoard = longest <= BOARD_CELL;
    const widthOf = (length: number): number => LETTER * (isBoard ? longest : length + 1) + CELL_MARGIN;
    const widths = lengths.map(({ cell, word }) => widthOf(Math.max(word, Math.min(cell, LONG_CELL))));
    const across = widths.reduce((sum, width) => sum + width, 0);

    for (const [at, column] of resize(this.columns, widths.length, () => html('col')).entries()) {
      column.setAttribute('style', `width:${(100 * widths[at]) / across}%`);
    }
    for (const [y, row] of resize(this.rows, cells.length, () => html('tr')).entries()) {
      for (const [x, cell] of resize(row, widths.length, () => html('td')).entries()) {
        setText(cell, cells[y][x] ?? '');
        setClass(cell, looks[y][x] ?? '');
      }
    }
    // It may be squeezed until a word would break.
    const squeeze = Math.max(0, ...lengths.map(({ word }, at) => widthOf(word) / widths[at]));
    this.table.style.minWidth = `${0.98 * squeeze * across}em`;
    setClass(this.table, isBoard ? 'squares' : '');
    this.put(this.table, across, cells.length * (isBoard ? (widths.at(0) ?? 0) : LINE));
  }

  private put(content: HTMLElement, across: number, down: number): void {
    if (content.parentElement !== this.element) this.element.replaceChildren(content);
    [this.across, this.down] = [Math.max(this.across, across), Math.max(this.down, down)];
    this.element.setAttribute('style', `--across:${this.across || 1}; --down:${this.down || 1}`);
  }
}

export interface Drawn {
  draw: Draw;
  /** Whether it can draw this scene. By default it can draw any. */
  takes?(scene: Scene): boolean;
  /** The values that a variable may take, where they are known. */
  domainOf?(variable: number): number[];
}

/** `otherwise` stands in wherever there is no drawing. `start` is the scene before the first step. */
export function drawingPicture({ draw, takes, domainOf }: Drawn, otherwise: Picture, start: Scene): Picture {
  const sheet = new Sheet();
  const complaint = html('p', { class: 'complaint' });
  const spare = html('div', {}, complaint, otherwise.element);

  const show = (scene: Scene): void => {
    let [isDrawn, fault] = [takes?.(scene) ?? true, ''];
    try {
      if (isDrawn) sheet.show(draw(valuesOf(scene)), (cells) => looksOfCells(cells, scene, draw, domainOf));
    } catch (error) {
      [isDrawn, fault] = [false, withFullStop(capitalised(messageOf(error)))];
    }
    setText(complaint, fault);
    sheet.element.hidden = !isDrawn;
    spare.hidden = isDrawn;
    if (!isDrawn) otherwise.show(scene);
  };

  show(start);
  return {
    element: html('div', {}, sheet.element, spare),
    width: Math.max(WIDTHS.least, Math.min(LEAST_FONT_PX * sheet.across, WIDTHS.most)),
    show,
  };
}

/** For the key. In a grid, a guess fills its cell. */
export function cellSample(): SVGElement {
  const mark = createMark(createLabel('5'));
  mark.querySelector('.disc')?.replaceWith(svg('rect', { class: 'disc', width: 1, height: 1 }));
  return mark;
}
