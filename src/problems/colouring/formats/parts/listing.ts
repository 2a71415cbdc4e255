// Vertices and edges as a file lists them: by name, perhaps twice, perhaps from a vertex to itself.
import { Misfit } from '../../../../core/reader.js';
import { countOfVertices, MAX_EDGES, MAX_VERTICES, tooManyEdges } from '../../graph.js';

export interface List {
  line?: number;
  vertex: string;
  neighbours: string[];
}

export class Listing {
  /** In the order in which they first appear, with the lines where they do. */
  readonly names: string[] = [];
  readonly lines: (number | undefined)[] = [];
  /** The two of each edge in turn, as positions among the names. */
  readonly ends: number[] = [];
  firstLoopLine?: number;
  private readonly positions = new Map<string, number>();

  constructor(lists: List[] = []) {
    for (const { line, vertex, neighbours } of lists) {
      this.vertex(vertex, line);
      for (const neighbour of neighbours) this.edge(vertex, neighbour, line);
    }
  }

  /** Of edges, however often each is listed. */
  get length(): number {
    return this.ends.length / 2;
  }

  has(name: string): boolean {
    return this.positions.has(name);
  }

  /** Notes that there is such a vertex, and returns its position. */
  vertex(name: string, line?: number): number {
    const known = this.positions.get(name);
    if (known !== undefined) return known;
    if (this.names.length === MAX_VERTICES) {
      throw new Misfit(line, `the graph has more than the limit of ${countOfVertices(MAX_VERTICES)}`);
    }
    this.positions.set(name, this.names.length);
    this.lines.push(line);
    return this.names.push(name) - 1;
  }

  edge(one: string, other: string, line?: number): void {
    if (this.length > 2 * MAX_EDGES) throw new Misfit(line, tooManyEdges().message, true);
    if (one === other) this.firstLoopLine ??= line;
    this.ends.push(this.vertex(one, line), this.vertex(other, line));
  }
}
