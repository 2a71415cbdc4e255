import { messageOf } from '../../core/errors.js';
import type { OwnOption, SetOptions } from '../../core/option.js';
import { field, html } from '../../views/dom.js';

/** The reader says so if no format has the name. */
const AS: OwnOption = { about: 'The format, where the text could be read in two', read: (text) => text };

/** A field for each flag that a reader's message may advise, such as `--symbols`. */
export class ReadingOptions {
  readonly element: HTMLElement;

  private readonly fields: { name: string; option: OwnOption; input: HTMLInputElement }[];
  private readonly skipBad = html('input', { type: 'checkbox' });

  constructor(options: Record<string, OwnOption> = {}) {
    this.fields = Object.entries({ as: AS, ...options }).map(([name, option]) => {
      const input = html('input', { type: 'text', title: option.about, spellcheck: 'false', autocapitalize: 'off' });
      return { name, option, input };
    });
    this.element = html(
      'div',
      { class: 'reading-options' },
      ...this.fields.map(({ name, input }) => field(`--${name}`, input)),
      html('label', { title: 'Go on without what cannot be read' }, this.skipBad, ' --skip-bad'),
    );
  }

  /** Throws an Error if an option does not take what is typed. */
  values(): SetOptions {
    const values: SetOptions = { skipBad: this.skipBad.checked };
    for (const { name, option, input } of this.fields.filter(({ input }) => input.value.trim() !== '')) {
      try {
        Object.assign(values, { [name]: option.read(input.value.trim(), values) });
      } catch (error) {
        throw new Error(`--${name} takes ${messageOf(error)}.`);
      }
    }
    return values;
  }
}
