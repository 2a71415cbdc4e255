import type { Describe } from '../../core/view.js';
import { html, resize, setClass, setText, svg } from '../../views/dom.js';
import type { SearchState } from '../search-state.js';
import type { TreeNode } from '../search-tree.js';
import { type Label, labelsOf, type Point, roomFor, worthNaming } from './tree-labels.js';
import { type Shape, shapesOf, slotsOf } from './tree-shapes.js';

/** In CSS pixels. */
const MARGIN = 11;
const MOST_SLOT = 44;
const MOST_RADIUS = 9;
const LEAST_RADIUS = 1.6;
/** Of the width, for the names that stand beside the last nodes. */
const MOST_FOR_NAMES = 0.55;
const LEAST_WIDTH_WITH_SIZE = 26;
/** A tree of at most this many variables has room for all its levels from the start, and a deeper one for this many. */
const LEAST_LEVELS = 6;

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact' });

/** From the back to the front. Each is one path, named by its class. */
const LAYERS = [
  'edge',
  'failed',
  'fruitful',
  'trail',
  'jump',
  'inner',
  'dead-end',
  'cut',
  'standing',
  'solution',
  'latest',
] as const;
type Layer = (typeof LAYERS)[number];

const line = (from: Point, to: Point): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;
const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const cross = (x: number, y: number, r: number): string =>
  `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
const bar = (x: number, y: number, r: number): string => `M${x - r} ${y}h${2 * r}`;
const diamond = (x: number, y: number, r: number): string => `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}Z`;
const triangle = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}l${width / 2} ${height}h${-width}Z`;

/** A curve from a node up to an ancestor, which bulges to the left of both, clear of their names. */
const leap = ({ x, y }: Point, { x: toX, y: toY }: Point): string =>
  `M${x} ${y}Q${Math.min(x, toX) - 8 - (y - toY) / 4} ${(y + toY) / 2} ${toX} ${toY}`;

function ancestorOf(shape: Shape, levels: number): Shape {
  return levels > 0 && shape.parent ? ancestorOf(shape.parent, levels - 1) : shape;
}

function keyItem(layer: Layer, shape: string, name: string): HTMLElement {
  const sample = svg('svg', { viewBox: '0 0 12 12', 'aria-hidden': 'true' }, svg('path', { class: layer, d: shape }));
  return html('span', {}, sample, name);
}

/** The search tree so far: whole while it is small, and then with a triangle for each finished branch. */
export class TreeChart {
  private readonly layers = new Map(LAYERS.map((layer) => [layer, svg('path', { class: layer })]));
  private readonly labels = svg('g');
  private readonly plot = svg('svg', { role: 'img' }, ...this.layers.values(), this.labels);
  private readonly frame = html('div', {}, this.plot);
  private readonly summaryKey = keyItem('failed', triangle(6, 1, 10, 10), 'branch');
  private readonly jumpKey = keyItem('jump', 'M9 11Q-1 6 9 1', 'backjump');
  private readonly cutKey = keyItem('cut', bar(6, 6, 4.5), 'cut by the bound');
  private size = { width: 0, height: 0 };
  private state: SearchState | undefined;
  /** The guesses that are drawn one by one. */
  private guesses: (Point & { node: TreeNode })[] = [];

  readonly element = html(
    'figure',
    { class: 'tree' },
    this.frame,
    html(
      'figcaption',
      {},
      html('b', {}, 'Search tree'),
      keyItem('dead-end', cross(6, 6, 3.5), 'dead end'),
      keyItem('solution', diamond(6, 6, 5), 'solution'),
      this.summaryKey,
      this.jumpKey,
      this.cutKey,
    ),
  );

  constructor(private readonly words: { describe: Describe; symbolOf: Describe }) {
    this.frame.addEventListener('pointermove', (event) => this.point(event));
    new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      this.plot.setAttribute('viewBox', `0 0 ${contentRect.width} ${contentRect.height}`);
      if (this.state) this.draw(this.state);
    }).observe(this.frame);
  }

  show(state: SearchState): void {
    this.state = state;
    this.summaryKey.classList.toggle('unused', state.tree.isWhole);
    this.plot.setAttribute('aria-label', `Search tree, ${state.tree.isWhole ? 'whole' : 'summarised'}`);
    this.draw(state);
  }

  private draw({ tree, maxDepth, values, depth, kind }: SearchState): void {
    const { width, height } = this.size;
    const path = tree.path();
    const { shapes, slots } = shapesOf(path, tree.isWhole);
    const level = (height - 3 * MARGIN) / Math.max(1, maxDepth, Math.min(values.length, LEAST_LEVELS));
    const guesses = shapes.filter(({ kind, parent }) => parent && kind !== 'summary');
    const named = worthNaming(guesses, level, depth);
    const names = named.map(({ node }) => this.words.symbolOf(node.variable, node.value));
    const room = Math.min(roomFor(names), MOST_FOR_NAMES * width);
    const slot = Math.min(Math.max(MOST_SLOT, 2 * MOST_RADIUS + room), (width - MARGIN - room) / slots);
    const radius = Math.max(LEAST_RADIUS, Math.min(MOST_RADIUS, 0.45 * slot, 0.4 * level));
    const pointOf = ({ x, depth }: Shape): Point => ({
      x: Math.round(10 * ((width - room) / 2 + (x - slots / 2) * slot)) / 10,
      y: Math.round(10 * (MARGIN + depth * level)) / 10,
    });
    this.guesses = guesses.map((shape) => ({ ...pointOf(shape), node: shape.node }));
    const nodes = named.map((shape, index) => ({ ...pointOf(shape), text: names[index] }));
    const labels = labelsOf(nodes, shapes.map(pointOf), radius, width);
    const areInside = labels.some(({ isBeside }) => !isBeside);

    const outlines = new Map<Layer, string>();
    const put = (layer: Layer, outline: string): unknown => outlines.set(layer, (outlines.get(layer) ?? '') + outline);
    for (const shape of shapes) {
      const { node, parent } = shape;
      const { x, y } = pointOf(shape);
      if (parent) put(node === path[shape.depth] ? 'trail' : 'edge', line(pointOf(parent), { x, y }));
      if (shape.kind === 'summary') {
        const [base, drop] = [0.9 * slotsOf(node) * slot, Math.max(node.height, 0.5) * level];
        put(node.solutions > 0 ? 'fruitful' : 'failed', triangle(x, y, base, drop));
        if (base >= LEAST_WIDTH_WITH_SIZE) labels.push({ x, y: y + drop + 9, text: COMPACT.format(node.nodes) });
        continue;
      }
      if (node.jump > 0) put('jump', leap({ x, y }, pointOf(ancestorOf(shape, node.jump - 1))));
      if (shape.kind === 'solution') put('solution', diamond(x, y, Math.max(4, 1.3 * radius)));
      else if (shape.kind !== 'dead-end') put(shape.kind, disc(x, y, radius));
      else if (node.isCut) put('inner', disc(x, y, radius));
      else if (!areInside) put('dead-end', cross(x, y, Math.max(2, 0.8 * radius)));
      else {
        put('inner', disc(x, y, radius));
        put('dead-end', cross(x, y + radius + 6, 3.5));
      }
      if (node.isCut) {
        // Beside the branches that it has, the rest were cut.
        const [endX, endY] = node.nodes > 1 ? [x + 2 * radius, y + 1.5 * radius] : [x, y + radius + 2.5];
        put('edge', line({ x, y }, { x: endX, y: endY }));
        put('cut', bar(endX, endY, Math.max(2, 0.7 * radius)));
      }
      if (node === path[depth] && kind !== 'end') put('latest', disc(x, y, radius + 1.5));
    }
    for (const [layer, element] of this.layers) element.setAttribute('d', outlines.get(layer) ?? '');
    this.jumpKey.classList.toggle('unused', !outlines.has('jump'));
    this.cutKey.classList.toggle('unused', !outlines.has('cut'));
    this.showLabels(labels);
  }

  private showLabels(labels: Label[]): void {
    const texts = resize(this.labels, labels.length, () => svg('text'));
    for (const [index, { x, y, text, isBeside }] of labels.entries()) {
      texts[index].setAttribute('transform', `translate(${x} ${y})`);
      setClass(texts[index], isBeside ? 'beside' : '');
      setText(texts[index], text);
    }
  }

  /** The guess under the pointer is told in full. */
  private point({ clientX, clientY }: PointerEvent): void {
    const { left, top } = this.frame.getBoundingClientRect();
    const distanceTo = ({ x, y }: Point): number => Math.hypot(left + x - clientX, top + y - clientY);
    const near = this.guesses.filter((guess) => distanceTo(guess) <= MOST_RADIUS);
    const node = near.sort((one, other) => distanceTo(one) - distanceTo(other)).at(0)?.node;
    this.frame.title = node ? this.words.describe(node.variable, node.value) : '';
  }
}
