// A pattern above a text. Each test that stands marks its character, and the latest also marks its place in the pattern.

import type { Picture, Scene, View } from '../../core/view.js';
import { plural } from '../../text/words.js';
import { setText, svg } from '../../views/dom.js';
import { createLabel, createMark, emphasisOf, moveMark, setLook } from '../../views/mark.js';
import { elementAt, elementsOf } from './draw.js';
import type { Search } from './parse.js';

const MOST_CHARACTERS = 10_000;
const COLUMNS = 10;
const MOST_ROWS = { pattern: 4, text: 5 };
const SIGNS: Record<string, string> = { ' ': '␣', '\n': '↵', '\t': '⇥' };
const END = '∎';

/** Rows of characters under a heading. Of more than fit, it shows the page that holds the place of interest. */
class Strip {
  readonly element: SVGElement;
  readonly height: number;
  private readonly heading = createLabel();
  private readonly cells: { mark: SVGElement; glyph: SVGElement }[];

  constructor(
    private readonly name: string,
    private readonly characters: string,
    mostRows: number,
  ) {
    this.cells = Array.from({ length: Math.min(characters.length, mostRows * COLUMNS) }, (_, index) => {
      const glyph = createLabel();
      const mark = createMark(glyph);
      moveMark(mark, index % COLUMNS, 1 + Math.floor(index / COLUMNS));
      return { mark, glyph };
    });
    this.height = 1 + Math.ceil(this.cells.length / COLUMNS);
    const heading = svg('g', { class: 'heading starts', transform: 'translate(-.3 .1)' }, this.heading);
    this.element = svg('g', { class: `characters ${name}` }, heading, ...this.cells.map(({ mark }) => mark));
  }

  show(place: number, lookAt: (index: number) => string): void {
    const first = place - (place % this.cells.length);
    setText(this.heading, first > 0 ? `${this.name}, from ${first}` : this.name);
    for (const [offset, { mark, glyph }] of this.cells.entries()) {
      const character = this.characters.charAt(first + offset);
      setText(glyph, SIGNS[character] ?? character.replace(/\p{C}/u, '�'));
      setLook(mark, character === '' ? 'empty' : lookAt(first + offset));
    }
  }
}

function picture(search: Search): Picture {
  const { literal, lengths } = elementsOf(search);
  const pattern = new Strip('pattern', literal, MOST_ROWS.pattern);
  const text = new Strip('text', search.text + END, MOST_ROWS.text);
  moveMark(text.element, 0, pattern.height);
  const viewBox = `-.2 0 ${COLUMNS + 0.4} ${pattern.height + text.height + 0.2}`;

  const showMatch = ([start, end]: number[]): void => {
    const isWithin = (index: number): boolean => index >= start && index < end;
    pattern.show(0, () => 'given');
    text.show(start, (index) => (isWithin(index) ? 'answer' : index === start ? 'given latest' : 'given'));
  };
  const showTests = (scene: Scene): void => {
    const { roles, values, latest } = scene;
    const column = latest === undefined ? 0 : values[latest];
    const isTested = (index: number): boolean =>
      column > 0 && index >= column && index < column + (lengths[column] ?? 1);
    pattern.show(column, (index) => (isTested(index) ? `${roles[latest ?? 0]} latest` : 'given'));
    text.show(
      latest ?? Math.max(0, roles.lastIndexOf('guess')),
      (index) => `${roles[index] === 'empty' ? 'given' : roles[index]} ${emphasisOf(scene, index)}`,
    );
  };
  return {
    element: svg('svg', { class: 'match', viewBox }, pattern.element, text.element),
    width: 160,
    show: (scene) => (scene.solution ? showMatch(scene.solution) : showTests(scene)),
  };
}

const STYLE = `
.match .characters .glyph { font-family: ui-monospace, monospace; font-size: 70px; font-weight: 400; }
.match .heading > .glyph { fill: var(--muted); font-family: inherit; font-size: 70px; }
.match .given > .frame { transform: none; }
.match .answer > .frame, .match .given.latest > .frame {
  fill: color-mix(in srgb, var(--good) 20%, var(--card));
  stroke: var(--good);
  stroke-width: 0.05;
}
/* An empty match is a line before its character. */
.match .given.latest > .frame { width: 0.04px; }`;

export const view: View<Search> = {
  picture,
  style: STYLE,
  excess: ({ text }) =>
    text.length > MOST_CHARACTERS
      ? `its text is longer than the ${plural(MOST_CHARACTERS, 'character')} that can be drawn`
      : undefined,
  sample: () => createMark(createLabel('a')),
  symbolOf: (column, search) => elementAt(search, column),
  extras: () => ({ 'end of the text': setLook(createMark(createLabel(END)), 'given') }),
};
