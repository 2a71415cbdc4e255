import { html } from '../../views/dom.js';
import type { PageInstance, PageSet } from '../page-data.js';

/** The list of a problem's sets, and of what was pasted if that was several instances. */
export class InstanceList {
  readonly element = html('select');

  private readonly instances = new WeakMap<HTMLOptionElement, PageInstance>();
  private readonly pasted = html('optgroup', { label: 'pasted', hidden: '' });

  constructor(noun: string, sets: PageSet[], chosen: (instance: PageInstance) => void) {
    const groups = sets.map(({ name, instances }) => html('optgroup', { label: name }, ...this.optionsOf(instances)));
    this.element.append(html('option', { value: '', hidden: '' }, `your own ${noun}`), this.pasted, ...groups);
    this.element.addEventListener('change', () => {
      const instance = this.instances.get(this.element.selectedOptions[0]);
      if (instance) chosen(instance);
    });
  }

  holdPasted(instances: PageSet['instances']): void {
    this.pasted.replaceChildren(...this.optionsOf(instances));
    this.pasted.hidden = instances.length === 0;
  }

  /** Shows the first instance that fits, unless the one that is shown does, and returns it. */
  select(fits: (instance: PageInstance) => boolean): PageInstance | undefined {
    const { selectedOptions, options } = this.element;
    const option = [...selectedOptions, ...options].find((option) => {
      const instance = this.instances.get(option);
      return instance && fits(instance);
    });
    this.element.selectedIndex = option?.index ?? 0;
    return option && this.instances.get(option);
  }

  private optionsOf(instances: PageSet['instances']): HTMLOptionElement[] {
    return instances.map(({ title, ...instance }) => {
      const option = new Option(title, instance.input);
      this.instances.set(option, instance);
      return option;
    });
  }
}
