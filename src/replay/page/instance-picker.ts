import { messageOf } from '../../core/errors.js';
import { isWhole, MAX_SIZE } from '../../core/option.js';
import type { Problem } from '../../core/problem.js';
import type { Goal } from '../../core/solver.js';
import { isSizeSought, withSize } from '../../sets/sizes.js';
import { capitalised, withCommas, withFullStop } from '../../text/words.js';
import { field, html, setText } from '../../views/dom.js';
import type { PageInstance, PageSet, ReadPaste } from '../page-data.js';
import { InstanceList } from './instance-list.js';
import { ReadingOptions } from './reading-options.js';

/** Chooses an instance from the sets, or takes one that is pasted or typed. Whichever it is, the box of text holds it. */
export class InstancePicker {
  /** For the row of settings. */
  readonly fields: HTMLElement[];
  /** For below it. */
  readonly panel: HTMLElement;
  /** Undefined while what is entered cannot be solved. */
  instance: PageInstance | undefined;

  private readonly list: InstanceList;
  private readonly size = html('input', { type: 'number', min: 1 });
  private readonly sizeField: HTMLElement;
  private readonly text = html('textarea', { rows: 6, spellcheck: 'false', autocapitalize: 'off' });
  private readonly options: ReadingOptions;
  private readonly editor = html('div');
  private readonly complaint = html('p', { class: 'complaint', role: 'alert' });
  private readonly warnings = html('p', { class: 'complaint warning', role: 'note' });
  /** The instance whose one-line form the page has put in the box. Undefined once the user has written there. */
  private boxed: PageInstance | undefined;
  /** The size at which a text is read. A text that states its own leaves this alone, since it may be only half typed. */
  private chosenSize = '';
  /** That of the latest instance. */
  private lastSize = '';
  /** Counts the changes, so that a paste that is overtaken while it is read can be dropped. */
  private changes = 0;

  constructor(
    private readonly problem: Problem,
    private readonly readPaste: ReadPaste,
    sets: PageSet[],
    start: PageInstance,
    private readonly changed: () => void,
  ) {
    const { noun, sizing, view, files } = problem;
    this.list = new InstanceList(noun, sets, (instance) => this.enter(instance));
    this.options = new ReadingOptions(files?.options);

    const pasting = html(
      'div',
      { class: 'pasting' },
      field(`Paste ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`, this.text),
      this.options.element,
    );
    const entry = html('div', { class: 'entry', hidden: '' }, this.editor, pasting);
    const toggle = html('button', { type: 'button', 'aria-expanded': 'false' }, 'Paste or type…');
    this.sizeField = field(capitalised(sizing.label), this.size, 'size');
    this.panel = html('div', {}, entry, this.complaint, this.warnings);
    this.fields = view?.isSizeOnly
      ? [this.sizeField]
      : [field(capitalised(noun), this.list.element), toggle, ...(sizing.at ? [this.sizeField] : [])];

    toggle.addEventListener('click', () => {
      entry.hidden = !entry.hidden;
      toggle.setAttribute('aria-expanded', String(!entry.hidden));
    });
    this.size.addEventListener('input', () => this.resize());
    pasting.addEventListener('input', () => this.paste());
    this.editor.addEventListener('paste', (event) => {
      const pasted = event.clipboardData?.getData('text') ?? '';
      if (pasted.length <= 1) return;
      event.preventDefault();
      this.text.value = pasted;
      this.text.focus();
      this.paste();
    });
    this.load(start);
  }

  /** Shows the instance in every control but `source`, where it is being typed. */
  load(instance: PageInstance, source?: HTMLElement): void {
    const { problem } = this;
    const { view, sizing } = problem;
    if (source !== this.text) [this.boxed, this.text.value] = [instance, instance.input];
    try {
      const parsed = problem.parse(instance.input);
      const refusal = view?.excess?.(parsed);
      if (refusal) throw new Error(`This ${problem.noun} is too large: ${refusal}`);
      const size = sizing.of(parsed);
      if (size !== this.size.valueAsNumber) this.size.value = String(size);
      if (source !== this.text) this.chosenSize = this.size.value;
      this.lastSize = this.size.value;
      if (view?.edit && source !== this.editor) {
        this.editor.replaceChildren(view.edit(parsed, (input) => this.enter({ input }, this.editor)));
      }
      const clash = problem.variables?.clash?.(parsed);
      if (clash) throw new Error(`The givens clash: ${clash}`);
      this.settle(this.asListed(instance, size), '');
    } catch (error) {
      this.refuse(withFullStop(messageOf(error)));
    }
  }

  /** A size that the search is to find cannot be chosen. */
  showGoal(goal: Goal): void {
    this.sizeField.hidden = isSizeSought(this.problem, goal);
    if (!this.sizeField.hidden || this.size.value === this.lastSize) return;
    // What is wrong in a hidden field could not be mended.
    this.size.value = this.lastSize;
    this.resize();
  }

  private enter(instance: PageInstance, source?: HTMLElement): void {
    this.load(instance, source);
    this.changed();
  }

  /** Finds it in the list, at this size or another, and takes over what is known of it there. */
  private asListed(instance: PageInstance, size: number): PageInstance {
    const isSame = ({ input, labels }: PageInstance): boolean =>
      input === instance.input && String(labels) === String(instance.labels);
    const listed = this.list.select(isSame);
    if (!listed && this.problem.sizing.at) this.list.select((other) => isSame(withSize(other, size, this.problem)));
    return { ...instance, known: instance.known ?? listed?.known };
  }

  private resize(): void {
    this.chosenSize = this.size.value;
    if (this.problem.view?.isSizeOnly) return void this.enter({ input: this.chosenSize });
    if (!this.boxed) return void this.paste(true);
    try {
      this.enter(withSize(this.boxed, this.checkedSize(), this.problem));
    } catch (error) {
      this.settle(undefined, messageOf(error));
      this.changed();
    }
  }

  /** Throws an Error if the problem has no such size. */
  private checkedSize(): number {
    const { label, most = MAX_SIZE } = this.problem.sizing;
    if (isWhole(Number(this.chosenSize), 1, most)) return Number(this.chosenSize);
    throw new Error(`${capitalised(label)} takes numbers from 1 to ${withCommas(most)}.`);
  }

  /** Reads what the box holds. If it states a size and the user has just chosen another, the box is written anew. */
  private async paste(isResized = false): Promise<void> {
    const change = ++this.changes;
    const warnings: string[] = [];
    this.boxed = undefined;
    if (this.size.value !== this.chosenSize) this.size.value = this.chosenSize;
    try {
      const { at, option } = this.problem.sizing;
      const options = { ...this.options.values(), ...(at && { [option]: [this.checkedSize()] }) };
      const read = await this.readPaste(this.problem, this.text.value, options, (message) => warnings.push(message));
      if (change !== this.changes) return;
      const instances = read.map(({ name, ...instance }) => ({ title: `pasted/${name}`, ...instance }));
      this.list.holdPasted(instances.length > 1 ? instances : []);
      const instance = isResized ? withSize(instances[0], this.checkedSize(), this.problem) : instances[0];
      this.load(instance, instance === instances[0] ? this.text : undefined);
    } catch (error) {
      if (change !== this.changes) return;
      this.refuse(messageOf(error));
    }
    setText(this.warnings, warnings.join('\n'));
    this.changed();
  }

  private refuse(complaint: string): void {
    this.list.select(() => false);
    this.settle(undefined, complaint);
  }

  private settle(instance: PageInstance | undefined, complaint: string): void {
    this.changes++;
    this.instance = instance;
    setText(this.complaint, complaint);
    setText(this.warnings, '');
  }
}
