import type { Layout } from '../../../core/layout.js';
import type { Scene } from '../scene.js';

/** How the page draws, and lets one enter, the instances of one kind of layout. */
export interface View<L extends Layout = Layout> {
  draw(layout: L): Picture;
  /** The least width at which the picture can be read, in CSS pixels. */
  width(layout: L): number;
  /** One value as it is drawn, in a unit square, for the key. */
  sample(): SVGElement;
  /** A value in the search tree, if not its number. */
  symbolOf?(value: number): string;
  /** What else the picture shows, by its name in the key. */
  extras?(): Record<string, SVGElement>;
  /** Whether an instance is only its size, and so is chosen by a number and not from a list. */
  isSizeOnly?: boolean;
  /** A picture to type into. `changed` gets the one-line form. */
  edit?(layout: L, changed: (input: string) => void): HTMLElement;
}

export interface Picture {
  element: SVGElement;
  show(scene: Scene): void;
}
