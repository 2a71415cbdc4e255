// Vertices and edges as a file lists them: by number or by name, perhaps twice, perhaps from a vertex to itself.
import type { Warn } from '../../../../core/errors.js';
import { Misfit } from '../../../../core/reader.js';
import { plural, shorten } from '../../../../text/words.js';
import {
  countEdges,
  countOfVertices,
  type Graph,
  graphOf,
  MAX_EDGES,
  MAX_VERTICES,
  tooManyEdges,
} from '../../graph.js';
import { byAppearance, byNumber, type Sizes, spanOf } from './numbering.js';
import { isNumber } from './rows.js';

export function isVertexNumber(word: string): boolean {
  return /^\d{1,15}$/.test(word) || (isNumber(word) && Number.isSafeInteger(Number(word)) && Number(word) >= 0);
}

export class Listing {
  private readonly numbers = new Set<number>();
  private readonly positions = new Map<string, number>();
  private readonly ends: number[] = [];
  private loops = 0;
  private firstLoopLine?: number;

  constructor(readonly isNumbered: boolean) {}

  /** Of edges, however often each is listed. */
  get length(): number {
    return this.ends.length / 2 + this.loops;
  }

  /** How many vertices it takes to have all the numbers so far. */
  get span(): number {
    return spanOf(this.numbers);
  }

  /** Whether the two vertices that were named first are in no other edge, of which there are some. */
  get isFirstEdgeAlone(): boolean {
    return this.ends.length > 2 && this.ends.findLastIndex((end) => end < 2) === 1;
  }

  /** Notes that there is such a vertex, and returns what stands for it as the end of an edge. */
  vertex(word: string, line?: number): number {
    const end = this.isNumbered ? this.numberOf(word, line) : this.positionOf(word, line);
    if (this.numbers.size + this.positions.size <= MAX_VERTICES) return end;
    throw new Misfit(line, `the graph has more than the limit of ${countOfVertices(MAX_VERTICES)}`, true);
  }

  edge(oneWord: string, otherWord: string, line?: number): void {
    if (this.length > 2 * MAX_EDGES) throw new Misfit(line, tooManyEdges().message, true);
    const [one, other] = [this.vertex(oneWord, line), this.vertex(otherWord, line)];
    if (one !== other) this.ends.push(one, other);
    else if (++this.loops === 1) this.firstLoopLine = line;
  }

  toGraph(colours: number, sizes: Sizes, warn: Warn): { graph: Graph; labels?: string[] } {
    const { numbers, positions, loops, firstLoopLine } = this;
    if (numbers.size + positions.size === 0 && sizes.vertices === undefined) {
      throw new Misfit(undefined, 'it has no vertex');
    }
    const { vertices, vertexOf, labels } = this.isNumbered
      ? byNumber(numbers, sizes, warn)
      : byAppearance([...positions.keys()], sizes, warn);
    if (loops > 0) {
      const where = firstLoopLine ? `, ${loops > 1 ? 'the first ' : ''}at line ${firstLoopLine}` : '';
      warn(`dropped ${plural(loops, 'self-loop')}${where}. A vertex cannot differ from itself.`);
    }
    const graph = graphOf(colours, vertices, this.ends.map(vertexOf));
    // Files differ on whether an edge counts once or once for each direction.
    if (sizes.edges !== undefined && ![this.length, countEdges(graph), 2 * countEdges(graph)].includes(sizes.edges)) {
      warn(`it announces ${plural(sizes.edges, 'edge')}, but it lists ${this.length}.`);
    }
    return { graph, labels };
  }

  private numberOf(word: string, line?: number): number {
    if (!isVertexNumber(word)) {
      throw new Misfit(line, `"${shorten(word, 20)}" is not a vertex: the others are whole numbers from 0 or 1`);
    }
    const number = Number(word);
    this.numbers.add(number);
    return number;
  }

  private positionOf(name: string, line?: number): number {
    const known = this.positions.get(name);
    if (known !== undefined) return known;
    const shown = `"${shorten(name, 30)}"`;
    if (name === '' || /[\d.]{36}/.test(name)) throw new Misfit(line, `${shown} is not the name of a vertex`);
    return this.positions.set(name, this.positions.size).size - 1;
  }
}
