import type { Scene } from '../core/view.js';
import { setClass, svg } from './dom.js';
import { createLabel } from './mark.js';

/** More symbols than this in one square could not be read. */
const MOST_SYMBOLS = 25;

/** The values that an empty variable has left, set small in a unit square. Value 1 has the first symbol. */
export class PencilMarks {
  readonly element = svg('g');
  private marks: SVGElement[] | undefined;

  /** `inset` is the margin within the square. */
  constructor(
    private readonly variable: number,
    private readonly symbols: string[],
    private readonly inset = 0.04,
  ) {}

  /** What the latest step ruled out is still shown, struck through. */
  show({ roles, pruned }: Scene): void {
    const isShown = pruned !== undefined && roles[this.variable] === 'empty' && this.symbols.length <= MOST_SYMBOLS;
    this.element.style.display = isShown ? '' : 'none';
    if (!isShown) return;
    this.marks ??= this.createMarks();
    for (const [index, mark] of this.marks.entries()) {
      const isLatest = pruned.get(this.variable)?.get(index + 1);
      setClass(mark, `pencil ${isLatest === undefined ? 'left' : isLatest ? 'just-pruned' : 'pruned'}`);
    }
  }

  private createMarks(): SVGElement[] {
    const { symbols, inset } = this;
    const columns = Math.max(2, Math.ceil(Math.sqrt(symbols.length)));
    const side = (1 - 2 * inset) / columns;
    const marks = symbols.map((symbol, index) => {
      const [x, y] = [index % columns, Math.floor(index / columns)].map((place) => inset + place * side);
      const strike = svg('path', { class: 'strike', d: 'M.1 .9 .9 .1' });
      return svg('g', { transform: `translate(${x} ${y}) scale(${side})` }, createLabel(symbol), strike);
    });
    this.element.append(...marks);
    return marks;
  }
}
