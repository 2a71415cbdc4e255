/** A tree is kept whole up to this many nodes. Six queens need 152. */
export const MOST_NODES_WHOLE = 400;
/** In a larger tree, a node keeps this many of its finished branches apart. Later ones are added to the last. */
const MOST_BRANCHES = 64;

/** A guess, and the part of the tree below it that the search has finished. */
export interface TreeNode {
  variable: number;
  value: number;
  /** Whether a solution was reported at this very node. */
  isSolution: boolean;
  /** Whether the bound ended the search below it. */
  isCut: boolean;
  /** These two include the node itself. */
  nodes: number;
  solutions: number;
  /** How many levels lie below it. */
  height: number;
  /** How many guesses a backjump from this node took back, or 0. */
  jump: number;
  /** The finished branches, oldest first. */
  children: TreeNode[];
}

/** The root and the guesses that stand. */
export type TreePath = TreeNode[];

/** The numbers in a node's row. */
const [DEPTH, VARIABLE, VALUE, IS_SOLUTION, NODES, SOLUTIONS, HEIGHT, JUMP, IS_CUT, BRANCHES] = Array(10).keys();
const ROW = BRANCHES + 1;

/**
 * The tree of a search so far, as a row of numbers for each node, in the order of the search. Past MOST_NODES_WHOLE a
 * finished branch keeps only its first row, with its totals, so the tree's size is bounded by its depth.
 * A step allocates nothing: at millions of steps a second, an object for each would swell the browser's heap.
 */
export class SearchTree {
  private rows: number[] = [];
  private end = 0;
  /** Where the rows of the root and of the guesses that stand begin, up to `depth`. */
  private standing: number[] = [];
  private depth = -1;
  private size = 0;

  constructor() {
    this.enter(0, 0);
  }

  /** Also revives a tree that has lost its methods in a message. */
  static copy(tree: SearchTree): SearchTree {
    const copy = Object.assign(new SearchTree(), tree);
    copy.rows = tree.rows.slice(0, tree.end);
    copy.standing = tree.standing.slice();
    return copy;
  }

  /** The root is no node of the search. */
  get isWhole(): boolean {
    return this.size - 1 <= MOST_NODES_WHOLE;
  }

  enter(variable: number, value: number): void {
    const { rows, end: at } = this;
    for (let field = 0; field < ROW; field++) rows[at + field] = 0;
    rows[at + DEPTH] = ++this.depth;
    rows[at + VARIABLE] = variable;
    rows[at + VALUE] = value;
    rows[at + NODES] = 1;
    this.standing[this.depth] = at;
    this.end += ROW;
    this.size++;
  }

  markSolution(): void {
    const at = this.standing[this.depth];
    this.rows[at + IS_SOLUTION] = 1;
    this.rows[at + SOLUTIONS]++;
  }

  markCut(): void {
    this.rows[this.standing[this.depth] + IS_CUT] = 1;
  }

  markJump(undos: number): void {
    this.rows[this.standing[this.depth] + JUMP] = undos;
  }

  latestGuess(): Pick<TreeNode, 'variable' | 'value'> {
    const at = this.standing[this.depth];
    return { variable: this.rows[at + VARIABLE], value: this.rows[at + VALUE] };
  }

  /** Leaves the latest guess, which becomes a finished branch of the one before it. */
  leave(): void {
    const { rows, standing } = this;
    const branch = standing[this.depth];
    const parent = standing[--this.depth];
    this.addTotals(branch, parent, 1);
    rows[parent + BRANCHES]++;
    if (this.isWhole) return;
    const before = branch - ROW;
    const isMerged = rows[parent + BRANCHES] > MOST_BRANCHES && rows[before + DEPTH] === rows[branch + DEPTH];
    if (isMerged) this.addTotals(branch, before, 0);
    this.end = isMerged ? branch : branch + ROW;
  }

  path(): TreePath {
    const { rows } = this;
    const path: TreePath = [];
    const latestAtDepth: TreeNode[] = [];
    for (let at = 0; at < this.end; at += ROW) {
      const [depth, variable, value, isSolution, nodes, solutions, height, jump, isCut] = rows.slice(at, at + ROW);
      const node = {
        variable,
        value,
        isSolution: isSolution === 1,
        isCut: isCut === 1,
        nodes,
        solutions,
        height,
        jump,
        children: [],
      };
      if (depth <= this.depth && this.standing[depth] === at) path.push(node);
      else latestAtDepth[depth - 1].children.push(node);
      latestAtDepth[depth] = node;
    }
    return path;
  }

  private addTotals(from: number, to: number, levelsBetween: number): void {
    const { rows } = this;
    rows[to + NODES] += rows[from + NODES];
    rows[to + SOLUTIONS] += rows[from + SOLUTIONS];
    rows[to + HEIGHT] = Math.max(rows[to + HEIGHT], rows[from + HEIGHT] + levelsBetween);
  }
}
