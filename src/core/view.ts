// How the replay page draws a problem. A view is made of functions that only the page calls, so it may use the DOM.
import { withCommas } from '../text/words.js';

/** The DOM's own type, for a program that is compiled with the DOM. Any other need not have it. */
type Dom<Name extends string> =
  typeof globalThis extends Record<Name, { prototype: infer Element }> ? Element : unknown;

export interface View<Instance = unknown> {
  /** A picture for one solver's lane. `labels` are the names of the variables, where a file gives them. */
  picture(instance: Instance, labels?: string[]): Picture;
  /** One value as it is drawn, in a unit square, for the key. */
  sample?(): Dom<'SVGElement'>;
  /** What else the picture shows, by its name in the key. */
  extras?(): Record<string, Dom<'SVGElement'>>;
  /** CSS for all of these. */
  style?: string;
  /** A value in the search tree, if not the words of `describe`. */
  symbolOf?(value: number, instance: Instance): string;
  /** Says why an instance is too large to draw, if it is. The command asks this too, and has no DOM. */
  excess?(instance: Instance): string | undefined;
  /** Whether the one-line form is just the size, so that an instance is chosen by a number and not from a list. */
  isSizeOnly?: boolean;
  /** A picture to type into. `changed` gets the one-line form. */
  edit?(instance: Instance, changed: (input: string) => void): Dom<'HTMLElement'>;
}

export interface Picture {
  element: Dom<'Element'>;
  /** The least at which it can be read, in CSS pixels. */
  width: number;
  show(scene: Scene): void;
}

/**
 * How a value came to be shown. An `undone` one has just been taken back, one `in-conflict` cannot stand with the others
 * that are, and an `answer` is part of a solution.
 */
export type Role = 'empty' | 'guess' | 'forced' | 'in-conflict' | 'undone' | 'answer';

/** Whether the variable has a value now. One that was just undone is still shown, but has none. */
export function stands(role: Role): boolean {
  return role !== 'empty' && role !== 'undone';
}

/** One moment of a search, by variable. */
export interface Scene {
  values: ArrayLike<number>;
  roles: Role[];
  /** The variable that the latest step changed. */
  latest?: number;
  /** By the solver's reasons for that step: the variables that caused it, and those that have no value left. */
  causes: Set<number>;
  stuck: Set<number>;
  /** Once the search has ended with one. */
  solution?: number[];
  /** By variable, the values that are out of its domain. Absent until the solver prunes one, and at a final answer. */
  pruned?: Map<number, Pruned>;
}

/** A value of a variable, in the problem's words. */
export type Describe = (variable: number, value: number) => string;

/** For each value that is out of a domain, whether the latest step took it out. */
export type Pruned = Map<number, boolean>;

/** For a view's `excess`. */
export function excessOf(count: number, most: number, things: string): string | undefined {
  if (count <= most) return undefined;
  return `it has ${withCommas(count)} ${things}, and at most ${withCommas(most)} can be drawn`;
}
