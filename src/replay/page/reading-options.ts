import { type ProblemOption, type SetOptions, where } from '../../core/option.js';
import { field, html } from './dom.js';

/** The reader says so if no format has the name. */
const AS: ProblemOption = {
  about: 'The format, where the text could be read in two',
  form: 'text',
  ...where("a format's name", () => true),
};

/** A field for each flag that a reader's message may advise, such as `--symbols`. */
export class ReadingOptions {
  readonly element: HTMLElement;

  private readonly fields: { name: string; option: ProblemOption; input: HTMLInputElement }[];
  private readonly skipBad = html('input', { type: 'checkbox' });

  constructor(options: [name: string, option: ProblemOption][]) {
    this.fields = Object.entries({ as: AS, ...Object.fromEntries(options) }).map(([name, option]) => {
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
    const given = this.fields.filter(({ input }) => input.value.trim() !== '');
    const entries = given.map(({ name, option, input }) => {
      const text = input.value.trim();
      const value = option.accept({ text, number: Number(text), numbers: text.split(',').map(Number) }[option.form]);
      if (value === undefined) throw new Error(`--${name} takes ${option.takes}.`);
      return [name, value];
    });
    const values: SetOptions = { ...Object.fromEntries(entries), skipBad: this.skipBad.checked };
    const conflict = given.map(({ option }) => option.conflict?.(values)).find(Boolean);
    if (conflict) throw new Error(conflict);
    return values;
  }
}
