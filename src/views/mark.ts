import type { Scene } from '../core/view.js';
import { setClass, svg } from './dom.js';

/** A value in a unit square. The stylesheet gives each role its own shape: a disc, a dashed frame, a stroke. */
export function createMark(glyph: SVGElement): SVGElement {
  return svg(
    'g',
    { class: 'mark empty' },
    svg('rect', { class: 'frame', x: 0.1, y: 0.1, width: 0.8, height: 0.8, rx: 0.06 }),
    svg('circle', { class: 'disc', cx: 0.5, cy: 0.5, r: 0.42 }),
    glyph,
    svg('path', { class: 'strike', d: 'M.17 .83 .83 .17' }),
    svg('rect', { class: 'ring', x: 0.05, y: 0.05, width: 0.9, height: 0.9, rx: 0.12 }),
  );
}

/** The classes for a variable's part in the latest step. */
export function emphasisOf({ latest, causes, stuck }: Scene, variable: number): string {
  const parts = [variable === latest && 'latest', causes.has(variable) && 'cause', stuck.has(variable) && 'stuck'];
  return parts.filter(Boolean).join(' ');
}

/** A look is the classes that a value is drawn with: its role, and then any emphasis. */
export function lookOf(scene: Scene, variable: number): string {
  return `${scene.roles[variable]} ${emphasisOf(scene, variable)}`;
}

export function setLook(mark: SVGElement, look: string): SVGElement {
  setClass(mark, `mark ${look}`);
  return mark;
}

export function moveMark(mark: SVGElement, x: number, y: number): void {
  mark.setAttribute('transform', `translate(${x} ${y})`);
}

/** Text centred in a unit square. It is set large and scaled down, since browsers round tiny font sizes. */
export function createLabel(text = ''): SVGElement {
  return svg('text', { class: 'glyph', x: 50, y: 70, transform: 'scale(.01)' }, text);
}

/** A variable's square and its name above it, which together are this high. */
export const SLOT_HEIGHT = 1.4;

export function createSlot(name: string, ...content: SVGElement[]): SVGElement {
  return svg(
    'g',
    {},
    svg('g', { class: 'variable-name', transform: 'translate(0 -.68)' }, createLabel(name)),
    svg('rect', { class: 'cell-rules', x: 0.05, y: 0.05, width: 0.9, height: 0.9, rx: 0.08, fill: 'none' }),
    ...content,
  );
}

/** Slots stand in reading order. */
export function moveSlot(slot: SVGElement, index: number, columns: number): void {
  moveMark(slot, index % columns, Math.floor(index / columns) * SLOT_HEIGHT + SLOT_HEIGHT - 1);
}
