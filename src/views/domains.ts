// The picture of a problem that states its constraints: a row for each variable, with a chip for each of its values.
import { type Constraints, nameOf, valueNameOf } from '../core/constraints.js';
import type { Picture, Scene, View } from '../core/view.js';
import { plural, shorten } from '../text/words.js';
import { setText, svg } from './dom.js';
import { createLabel, moveMark, setRole } from './mark.js';

export interface Domains extends Pick<Constraints, 'domains' | 'names' | 'valueNames'> {
  /** By variable and then by value, where a value means something else for each variable. */
  ownValueNames?: string[][];
}

const MOST_VARIABLES = 120;
/** A larger domain gets one chip, which shows its value or how many are left. */
const MOST_CHIPS = 16;
/** Names such as versions are wide, so with more rows than this only the smallest domains get a chip for each. */
const MOST_WIDE_ROWS = 30;
const LONGEST_NAME = 16;
const LONGEST_VALUE = 10;
const LETTER_WIDTH = 0.33;
const WIDE_CHIP = LETTER_WIDTH * LONGEST_NAME;
/** A picture that is more rows' heights across than this could not be read beside the tree. */
const WIDE_PICTURE = 16;

/** In units of a row's height. */
interface Measures {
  name: number;
  chip: number;
  row: number;
  /** Rows stand in as many columns as make the picture most nearly square. */
  columns: number;
  rowsPerColumn: number;
}

function mostChipsOf({ domains, ownValueNames }: Domains): number {
  return ownValueNames && domains.length > MOST_WIDE_ROWS ? 2 : MOST_CHIPS;
}

function namesOf(stated: Domains): string[] {
  return stated.domains.slice(0, MOST_VARIABLES).map((_, variable) => nameOf(stated, variable));
}

function chipName(stated: Domains, variable: number, value: number): string {
  return stated.ownValueNames?.[variable][value] ?? valueNameOf(stated, value);
}

function widthOf(texts: string[], most: number): number {
  return Math.max(1, 0.4 + LETTER_WIDTH * Math.min(most, Math.max(0, ...texts.map(({ length }) => length))));
}

function measuresOf(stated: Domains): Measures {
  const names = namesOf(stated);
  const chips = stated.domains
    .slice(0, MOST_VARIABLES)
    .map((domain) => (domain.length > mostChipsOf(stated) ? [] : domain));
  const valueNames = chips.flatMap((values, variable) => values.map((value) => chipName(stated, variable, value)));
  const [name, chip] = [widthOf(names, LONGEST_NAME), widthOf(valueNames, LONGEST_VALUE)];
  const row = name + Math.max(1, ...chips.map(({ length }) => length * chip || WIDE_CHIP)) + 0.3;
  const columns = Math.max(1, Math.round(Math.sqrt(names.length / row)));
  return { name, chip, row, columns, rowsPerColumn: Math.ceil(names.length / columns) };
}

/** A mark that is stretched to hold a word. While it has no role, it shows a value that is left or pruned. */
function createChip(text: string, width: number): SVGElement {
  const label = createLabel(shorten(text, LONGEST_VALUE));
  label.setAttribute('x', String(50 * width));
  const box = { x: 0.05, y: 0.08, width: width - 0.1, height: 0.84 };
  return svg(
    'g',
    {},
    svg('rect', { class: 'frame', ...box, rx: 0.06 }),
    svg('rect', { class: 'disc', ...box, rx: 0.42 }),
    label,
    svg('path', { class: 'strike', d: `M.17 .8 ${width - 0.17} .2` }),
  );
}

function showChip(chip: SVGElement, { values, roles, latest, pruned }: Scene, variable: number, value: number): void {
  const role = roles[variable];
  const isLatest = pruned?.get(variable)?.get(value);
  if (role !== 'empty' && values[variable] === value) setRole(chip, role, variable === latest);
  else if (isLatest !== undefined) chip.setAttribute('class', isLatest ? 'chip just-pruned' : 'chip ruled-out');
  else chip.setAttribute('class', role === 'empty' || role === 'undone' ? 'chip' : 'chip passed-over');
}

/** Adds a variable's chips to its row, and returns the way to update them. */
function addChips(row: SVGElement, stated: Domains, variable: number, measures: Measures): Picture['show'] {
  const values = stated.domains[variable];
  if (values.length <= mostChipsOf(stated)) {
    const chips = values.map((value) => row.appendChild(createChip(chipName(stated, variable, value), measures.chip)));
    for (const [index, chip] of chips.entries()) moveMark(chip, measures.name + index * measures.chip, 0);
    return (scene) => {
      for (const [index, chip] of chips.entries()) showChip(chip, scene, variable, values[index]);
    };
  }
  const chip = row.appendChild(createChip('', measures.row - measures.name - 0.3));
  const [label] = chip.getElementsByTagName('text');
  moveMark(chip, measures.name, 0);
  return ({ values: given, roles, latest, pruned }) => {
    const left = values.length - (pruned?.get(variable)?.size ?? 0);
    const isEmpty = roles[variable] === 'empty';
    setText(label, isEmpty ? `${left} left` : shorten(chipName(stated, variable, given[variable]), LONGEST_NAME));
    if (isEmpty) chip.setAttribute('class', 'chip');
    else setRole(chip, roles[variable], variable === latest);
  };
}

function draw(stated: Domains): Picture {
  const measures = measuresOf(stated);
  const { row: width, columns, rowsPerColumn } = measures;
  const hidden = stated.domains.length - MOST_VARIABLES;
  const height = rowsPerColumn + (hidden > 0 ? 1 : 0);
  const element = svg('svg', { viewBox: `-.2 -.2 ${columns * width + 0.2} ${height + 0.4}` });
  element.classList.toggle('wide', columns * width > WIDE_PICTURE);
  const addRow = (text: string, x: number, y: number): [row: SVGElement, name: SVGElement] => {
    const label = createLabel(text);
    label.setAttribute('x', '0');
    const name = svg('g', { class: 'starts' }, label);
    const row = element.appendChild(svg('g', {}, name));
    moveMark(row, x, y);
    return [row, name];
  };

  const rows = namesOf(stated).map((text, variable) => {
    const x = Math.floor(variable / rowsPerColumn) * width;
    const [row, name] = addRow(shorten(text, LONGEST_NAME), x, variable % rowsPerColumn);
    return { name, showChips: addChips(row, stated, variable, measures) };
  });
  if (hidden > 0) addRow(`and ${plural(hidden, 'more variable')}`, 0, rowsPerColumn);

  return {
    element,
    width: Math.max(200, Math.min(20 * width * columns, 480)),
    show(scene) {
      for (const [variable, { name, showChips }] of rows.entries()) {
        showChips(scene);
        const left = stated.domains[variable].length - (scene.pruned?.get(variable)?.size ?? 0);
        name.classList.toggle('wiped-out', left === 0);
      }
    },
  };
}

export function domainsView<Instance>(domainsOf: (instance: Instance) => Domains): View<Instance> {
  return {
    picture: (instance) => draw(domainsOf(instance)),
    extras() {
      const chip = createChip('5', 1);
      chip.setAttribute('class', 'chip ruled-out');
      return { 'ruled out': chip };
    },
  };
}
