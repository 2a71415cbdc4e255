// From what a file calls its vertices to their numbers.
import type { Warn } from '../../../../core/errors.js';
import { Misfit } from '../../../../core/reader.js';
import { plural, shorten } from '../../../../text/words.js';
import { countOfVertices, MAX_VERTICES, requireCount } from '../../graph.js';

/** What a file says of its graph, apart from the edges. */
export interface Sizes {
  vertices?: number;
  /** Where it gives `vertices`. */
  line?: number;
  edges?: number;
  /** Whether it mentions every vertex, so that a number that it skips is none. */
  isComplete?: boolean;
}

export interface Numbering {
  vertices: number;
  /** From an end as it is listed to its vertex, from 0. */
  vertexOf(end: number): number;
  labels?: string[];
}

const LABELS_SHOWN = 12;

/** An end is the position of its name. Vertices that are announced and never named go by their numbers. */
export function byAppearance(names: string[], sizes: Sizes, warn: Warn): Numbering {
  const { vertices = names.length } = sizes;
  if (vertices < names.length) throw tooFew(sizes, names.length);
  const length = requireCount('vertices', vertices, MAX_VERTICES);
  const labels = Array.from({ length }, (_, vertex) => names[vertex] ?? `#${vertex + 1}`);
  sayOrder(labels, 'as they first appear', warn);
  warnIfAlike(names, warn);
  return { vertices, vertexOf: (end) => end, labels };
}

/** Vertices keep their numbers, moved up by one if there is a 0. Numbers that are far apart count as names. */
export function byNumber(numbers: Set<number>, sizes: Sizes, warn: Warn): Numbering {
  const span = spanOf(numbers);
  const { vertices = span, isComplete } = sizes;
  const areNames = sizes.vertices === undefined ? isComplete || span > MAX_VERTICES : vertices === numbers.size;
  if (areNames && span > numbers.size) {
    const ordered = [...numbers].sort((one, other) => one - other);
    const positions = new Map(ordered.map((number, vertex) => [number, vertex]));
    const labels = ordered.map(String);
    sayOrder(labels, 'in ascending order', warn);
    return { vertices: labels.length, vertexOf: (end) => positions.get(end) as number, labels };
  }
  if (vertices < span) throw tooFew(sizes, span);

  const first = numbers.has(0) ? 0 : 1;
  if (first === 0) warn('its vertices count from 0, so each is shown with a number one higher.');
  if (sizes.vertices === undefined && span > numbers.size) {
    const absent = plural(span - numbers.size, 'number');
    warn(`no edge has ${absent} below its highest, ${span - 1 + first}. Each is taken as a vertex without edges.`);
  }
  return { vertices: requireCount('vertices', vertices, MAX_VERTICES), vertexOf: (end) => end - first };
}

/** How many vertices it takes to have all these numbers. */
export function spanOf(numbers: Set<number>): number {
  return [...numbers].reduce((highest, number) => Math.max(highest, number), 0) + Number(numbers.has(0));
}

/** Single letters are often meant to differ by case. */
function warnIfAlike(names: string[], warn: Warn): void {
  const seen = new Map<string, string>();
  for (const name of names.filter(({ length }) => length > 1)) {
    const key = name.toLowerCase().replace(/[\s.]/g, '');
    const twin = seen.get(key);
    if (twin !== undefined) {
      warn(`"${shorten(twin, 24)}" and "${shorten(name, 24)}" are taken as two vertices, though they look alike.`);
      return;
    }
    seen.set(key, name);
  }
}

function tooFew({ vertices = 0, line }: Sizes, found: number): Misfit {
  return new Misfit(line, `it announces ${countOfVertices(vertices)}, but the file has ${countOfVertices(found)}`);
}

function sayOrder(labels: string[], how: string, warn: Warn): void {
  const shown = labels.slice(0, LABELS_SHOWN).map((label, vertex) => `${vertex + 1} = ${shorten(label, 24)}`);
  warn(`one-line forms number its vertices ${how}: ${shown.join(', ')}${labels.length > LABELS_SHOWN ? ', …' : '.'}`);
}
