import { html, setText } from '../../views/dom.js';
import { coloursByName } from '../../views/palette.js';
import { MAX_LANES, type PageProblem } from '../page-data.js';

/** A box for each solver. Only a few show at first, and a button shows the rest. */
export class SolverPicker {
  readonly element: HTMLElement;
  /** In the order of their lanes. */
  chosen: string[] = [];

  private readonly chips: { name: string; box: HTMLInputElement; label: HTMLElement }[];
  private readonly more = html('button', { type: 'button' });
  /** One that has raced stays in view. */
  private readonly offered: Set<string>;
  private able: string[] = [];
  private showsAll = false;

  constructor({ solvers, offered }: PageProblem, changed: () => void) {
    this.offered = new Set(offered);
    this.chips = solvers.map(({ name, idea = '' }) => {
      const box = html('input', { type: 'checkbox', value: name });
      box.addEventListener('change', () => {
        this.set(box.checked ? [...this.chosen, name] : this.chosen.filter((other) => other !== name), this.able);
        changed();
      });
      return { name, box, label: html('label', { title: idea }, box, name) };
    });
    this.more.addEventListener('click', () => {
      this.showsAll = !this.showsAll;
      this.show();
    });
    this.element = html(
      'fieldset',
      { class: 'solvers' },
      html('legend', {}, `Solvers (up to ${MAX_LANES})`),
      html('div', {}, ...this.chips.map(({ label }) => label), this.more),
    );
  }

  /** A colour is that of a lane, so no two that race have the same. */
  get colours(): Map<string, string> {
    return coloursByName(this.chosen);
  }

  /** `able` are those that can meet the goal. */
  set(chosen: string[], able: string[]): void {
    [this.chosen, this.able] = [chosen, able];
    for (const name of chosen) this.offered.add(name);
    this.show();
  }

  private show(): void {
    const { chosen, able, offered, showsAll, colours } = this;
    for (const { name, box, label } of this.chips) {
      box.checked = chosen.includes(name);
      box.disabled = !box.checked && (chosen.length === MAX_LANES || !able.includes(name));
      label.hidden = !showsAll && !offered.has(name);
      label.style.setProperty('--solver', colours.get(name) ?? '');
    }
    const others = this.chips.length - offered.size;
    this.more.hidden = others === 0 && !showsAll;
    this.more.setAttribute('aria-expanded', String(showsAll));
    setText(this.more, showsAll ? 'Show fewer' : `${others} more…`);
  }
}
