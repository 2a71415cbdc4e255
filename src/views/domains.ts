// The picture of a problem that states its constraints: a row for each variable, with a chip for each of its values.
import { type Constraints, nameOf, valueNameOf } from '../core/constraints.js';
import { type Picture, type Scene, stands, type View } from '../core/view.js';
import { plural, shorten } from '../text/words.js';
import { html, setClass, setText, svg } from './dom.js';
import { createLabel, createMark, lookOf } from './mark.js';

export interface Domains extends Pick<Constraints, 'domains' | 'names' | 'valueNames'> {
  /** By variable and then by value, where a value means something else for each variable. */
  ownValueNames?: string[][];
}

const MOST_VARIABLES = 400;
/** A larger domain gets one chip, which shows its value or how many are left. */
const MOST_CHIPS = 16;
const LONGEST_NAME = 24;
/** The rows wrap, so this is enough for any. */
const LEAST_WIDTH = 150;
/** What a chip takes beside its text, in characters. */
const CHIP_MARGIN = 1.6;

/** A variable's chips, with the way to update them. */
interface Chips {
  elements: HTMLElement[];
  show(scene: Scene): void;
}

function chipName(stated: Domains, variable: number, value: number): string {
  return shorten(stated.ownValueNames?.[variable][value] ?? valueNameOf(stated, value), LONGEST_NAME);
}

function lookOfValue(scene: Scene, variable: number, value: number): string {
  const role = scene.roles[variable];
  const isLatest = scene.pruned?.get(variable)?.get(value);
  if (role !== 'empty' && scene.values[variable] === value) return lookOf(scene, variable);
  if (isLatest !== undefined) return isLatest ? 'just-pruned' : 'ruled-out';
  if (scene.stuck.has(variable)) return 'just-pruned';
  return stands(role) ? 'passed-over' : '';
}

function countLeft({ domains }: Domains, { pruned, stuck }: Scene, variable: number): number {
  return stuck.has(variable) ? 0 : domains[variable].length - (pruned?.get(variable)?.size ?? 0);
}

function chipForEach(stated: Domains, variable: number): Chips {
  const values = stated.domains[variable];
  const elements = values.map((value) => html('span', {}, chipName(stated, variable, value)));
  return {
    elements,
    show(scene) {
      for (const [at, chip] of elements.entries()) setClass(chip, `chip ${lookOfValue(scene, variable, values[at])}`);
    },
  };
}

function chipForAll(stated: Domains, variable: number): Chips {
  const chip = html('span', {}, `${stated.domains[variable].length} left`);
  return {
    elements: [chip],
    show(scene) {
      const isOpen = scene.roles[variable] === 'empty';
      const left = countLeft(stated, scene, variable);
      setText(chip, isOpen ? `${left} left` : chipName(stated, variable, scene.values[variable]));
      setClass(chip, isOpen ? 'chip' : `chip ${lookOf(scene, variable)}`);
    },
  };
}

export function domainsPicture(stated: Domains): Picture {
  const rows = stated.domains.slice(0, MOST_VARIABLES).map(({ length }, variable) => ({
    name: html('span', {}, shorten(nameOf(stated, variable), LONGEST_NAME)),
    chips: (length > MOST_CHIPS ? chipForAll : chipForEach)(stated, variable),
  }));
  const lengthOf = (parts: HTMLElement[]): number =>
    parts.reduce((sum, { textContent }) => sum + textContent.length + CHIP_MARGIN, 0);
  const names = Math.max(0, ...rows.map(({ name }) => lengthOf([name])));
  const chips = Math.max(0, ...rows.map(({ chips }) => lengthOf(chips.elements)));
  const pair = Math.max(0, ...rows.map(({ chips }) => lengthOf(chips.elements.slice(0, 2))));
  const hidden = stated.domains.length - rows.length;

  return {
    element: html(
      'div',
      { class: 'domains', style: `--name:${names}ch; --pair:${pair - CHIP_MARGIN}ch; --row:${names + chips}ch` },
      ...rows.map(({ name, chips }) => html('div', {}, name, html('div', { class: 'chips' }, ...chips.elements))),
      hidden > 0 ? `and ${plural(hidden, 'more variable')}` : '',
    ),
    width: LEAST_WIDTH,
    show(scene) {
      for (const [variable, { name, chips }] of rows.entries()) {
        chips.show(scene);
        const isStuck = countLeft(stated, scene, variable) === 0;
        const isOpenCause = scene.causes.has(variable) && scene.roles[variable] === 'empty';
        setClass(name, `name ${isStuck ? 'stuck' : isOpenCause ? 'cause' : ''}`);
      }
    },
  };
}

/** What these pictures add to the key. */
export function domainsExtras(): Record<string, SVGElement> {
  return { 'ruled out': svg('g', { class: 'ruled-out' }, ...createMark(createLabel('5')).children) };
}

export function domainsView<Instance>(domainsOf: (instance: Instance) => Domains): View<Instance> {
  return { picture: (instance) => domainsPicture(domainsOf(instance)), extras: domainsExtras };
}
