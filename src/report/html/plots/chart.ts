// What all charts share. A user's text reaches Vega only as data or as a title, never as a field, key or expression.

import type { TopLevelSpec } from 'vega-lite';
import type { GroupSummary } from '../../../analysis/group.js';
import { printable, shorten } from '../../../text/words.js';

/** Text and axes take the colour of what holds the chart, so one drawing serves light and dark pages. */
export const INK = 'currentColor';
export const FONT_SIZE = 12;

export interface Chart {
  /** Unique within a set, and part of a file name. */
  kind: string;
  title: string;
  /** How to read it, and what it leaves out. */
  caption: string;
  ofTime: boolean;
  /** The one whose common instances it covers, unless it covers all. */
  group?: GroupSummary;
  spec: TopLevelSpec;
}

export interface Canvas {
  /** Of the whole chart, labels included. */
  width: number;
  /** The most instances that one chart may draw, over all its solvers. */
  maxPoints: number;
  /** By solver's name. */
  colours: Map<string, string>;
  /** A solver's name, short enough for a margin. */
  label(name: string): string;
}

export type Layer = Extract<TopLevelSpec, { layer: unknown }>['layer'][number];

/** Each datum carries its own colour. */
export const OWN_COLOUR = { field: 'colour', type: 'nominal', scale: null } as const;

export function layered({ width }: Canvas, height: number, layer: Layer[]): TopLevelSpec {
  return { width, height, autosize: { type: 'fit-x', contains: 'padding' }, layer };
}

/** Marks of a layer with this in its encoding tell their datum's `tip` on hover, focus or tap. */
export const TIP = { description: { field: 'tip', type: 'nominal' } } as const;

/** Users' names are cut short, since a chart may have thousands of tips. */
export function tipOf(subject: string, value: string): string {
  return printable(`${shorten(subject, 120)}: ${value}`);
}

/** At most `most` items, evenly spaced, the first and last among them. */
export function thin<T>(items: T[], most: number): T[] {
  return thinPositions(items.length, most).map((position) => items[position]);
}

export function thinPositions(length: number, most: number): number[] {
  const steps = length <= most ? length - 1 : Math.max(1, Math.floor(most) - 1);
  return Array.from({ length: steps + 1 }, (_, step) => step && Math.round((step * (length - 1)) / steps));
}
