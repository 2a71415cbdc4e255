import { excessOf, type Picture, type Scene, stands, type View } from '../../core/view.js';
import { longestOf, shorten } from '../../text/words.js';
import { setText, svg } from '../../views/dom.js';
import { createLabel, createMark, lookOf, moveMark, setLook } from '../../views/mark.js';
import { coloursByName } from '../../views/palette.js';
import { PencilMarks } from '../../views/pencil-marks.js';
import type { Graph } from './graph.js';

const MOST_VERTICES = 100;

type Point = [x: number, y: number];

/** From one vertex to the next, and from the ring to the numbers around it and to the picture's edge. */
const SPACING = 1.05;
const TO_NUMBER = 0.9;
const TO_EDGE = 1.45;
const LEAST_RADIUS = 2.6;
/** A name longer than a number starts this far from the ring, and runs outward. */
const TO_NAME = 0.6;
const LONGEST_NUMBER = 3;
const LONGEST_LINE = 12;
const LETTER_WIDTH = 0.27;
const LINE_HEIGHT = 0.46;
/** Where an edge's control point lies, from the centre (0) to the middle of a straight edge (1). */
const BEND = 0.62;

/** The vertices stand on a ring, clockwise from the top, so that reading order is a sweep. */
function radiusOf({ neighbours }: Graph): number {
  return Math.max(LEAST_RADIUS, (SPACING * neighbours.length) / (2 * Math.PI));
}

/** What stands beside each vertex, as lines of text: its name, or else its number. */
function namesOf({ neighbours }: Graph, labels?: string[]): string[][] {
  return neighbours.map((_, vertex) => linesOf(labels?.[vertex] ?? String(vertex + 1)));
}

/** A long name is broken in two: at a space if it has one, and else where the line is full. */
function linesOf(name: string): string[] {
  if (name.length <= LONGEST_LINE) return [name];
  const space = name.lastIndexOf(' ', LONGEST_LINE);
  const cut = space > 0 ? space : LONGEST_LINE;
  return [name.slice(0, cut), shorten(name.slice(cut).trim(), LONGEST_LINE)];
}

function createName(lines: string[]): SVGElement {
  const rows = lines.map((line, row) => {
    const element = svg('g', { class: 'vertex-name' }, createLabel(line));
    moveMark(element, 0, (row - (lines.length - 1) / 2) * LINE_HEIGHT);
    return element;
  });
  return svg('g', {}, ...rows);
}

/** Turns a name to run along a spoke, the right way up. `turn` is the share of the way round the ring. */
function alongSpoke(element: SVGElement, turn: number, distance: number): SVGElement {
  const isLeft = turn > 0.5;
  const [degrees, x] = isLeft ? [360 * turn + 90, -distance] : [360 * turn - 90, distance];
  element.setAttribute('transform', `rotate(${degrees}) translate(${x - 0.5} -0.54)`);
  element.classList.add(isLeft ? 'ends' : 'starts');
  return element;
}

/** It bends towards the centre, or else a short edge would run under the vertices between its ends. */
function arc(from: Point, to: Point): string {
  const control = [0, 1].map((axis) => (BEND * (from[axis] + to[axis])) / 2);
  return `M${from}Q${control} ${to}`;
}

function createVertex(): SVGElement {
  return svg('circle', { class: 'vertex', cx: 0.5, cy: 0.5, r: 0.42 });
}

/** Whether the vertex has no colour, and each is either pruned or a neighbour's. */
function isStuck({ neighbours, colours }: Graph, { values, roles, pruned }: Scene, vertex: number): boolean {
  const hasColour = (one: number): boolean => stands(roles[one]);
  const taken = new Set(neighbours[vertex].filter(hasColour).map((other) => values[other]));
  for (const colour of pruned?.get(vertex)?.keys() ?? []) taken.add(colour);
  return !hasColour(vertex) && taken.size === colours;
}

function picture(graph: Graph, labels?: string[]): Picture {
  const { neighbours, colours } = graph;
  const radius = radiusOf(graph);
  const pointOf = (vertex: number, distance = radius): Point => {
    const angle = (2 * Math.PI * vertex) / neighbours.length;
    return [distance * Math.sin(angle), -distance * Math.cos(angle)];
  };
  const centred = (element: SVGElement, [x, y]: Point): SVGElement => {
    moveMark(element, x - 0.5, y - 0.5);
    return element;
  };
  const linesFrom = (vertex: number, others: number[]): string =>
    others.map((other) => arc(pointOf(vertex), pointOf(other))).join('');

  const symbols = Array.from({ length: colours }, (_, index) => String(index + 1));
  const paints = coloursByName(symbols);
  const allLines = neighbours.map((others, vertex) =>
    linesFrom(
      vertex,
      others.filter((other) => other > vertex),
    ),
  );
  const edges = svg('path', { class: 'edges', d: allLines.join('') });
  const latestEdges = svg('path', { class: 'edges latest' });
  const names = namesOf(graph, labels);
  const longest = longestOf(names.flat());
  const areShort = longest <= LONGEST_NUMBER;
  const vertices = names.map((lines, vertex) => {
    const label = createLabel();
    const name = createName(lines);
    const pencil = new PencilMarks(vertex, symbols, 0.2);
    centred(pencil.element, pointOf(vertex));
    return {
      label,
      pencil,
      disc: centred(createVertex(), pointOf(vertex)),
      mark: centred(createMark(label), pointOf(vertex)),
      name: areShort
        ? centred(name, pointOf(vertex, radius + TO_NUMBER))
        : alongSpoke(name, vertex / names.length, radius + TO_NAME),
    };
  });

  // From the centre to the picture's edge.
  const reach = radius + Math.max(TO_EDGE, TO_NAME + 0.2 + LETTER_WIDTH * longest);
  const parts = vertices.flatMap(({ disc, mark, pencil, name }) => [disc, mark, pencil.element, name]);
  return {
    element: svg(
      'svg',
      { class: 'graph', viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}` },
      edges,
      latestEdges,
      ...parts,
    ),
    width: Math.min(40 * reach, 480),
    show(scene) {
      const { values, roles, latest } = scene;
      for (const [vertex, { label, mark, pencil }] of vertices.entries()) {
        const colour = String(values[vertex]);
        setText(label, roles[vertex] === 'empty' ? '' : colour);
        const look = `${lookOf(scene, vertex)} ${isStuck(graph, scene, vertex) ? 'stuck' : ''}`;
        setLook(mark, look).style.setProperty('--solver', paints.get(colour) ?? '');
        pencil.show(scene);
      }
      latestEdges.setAttribute('d', latest === undefined ? '' : linesFrom(latest, neighbours[latest]));
    },
  };
}

const STYLE = `
.edges { fill: none; stroke: color-mix(in srgb, var(--muted) 50%, var(--card)); vector-effect: non-scaling-stroke; }
.edges.latest { stroke: var(--ink); stroke-width: 2; }
.vertex { fill: var(--card); stroke: var(--muted); stroke-width: 0.04; }
.graph .ring { rx: 0.45px; stroke-width: 0.14; }
.vertex-name > .glyph { fill: var(--muted); font-size: 46px; }
.ends .glyph { text-anchor: end; }
/* In a graph, each mark's --solver is its vertex's colour. */
.graph .mark:not(.undone) > .disc { fill: color-mix(in srgb, var(--solver) 65%, var(--card)); }
.graph .answer > .glyph { fill: var(--ink); }`;

export const view: View<Graph> = {
  picture,
  style: STYLE,
  excess: ({ neighbours }) => excessOf(neighbours.length, MOST_VERTICES, 'vertices'),
  sample: () => createMark(createLabel('1')),
  symbolOf: String,
};
