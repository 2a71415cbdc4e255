// Where the parts of a search tree stand. Across, places are in slots from the left; down, in levels from the root.
import type { TreeNode, TreePath } from '../search-tree.js';

export interface Shape {
  /** A `summary` stands for a whole finished branch. A node that is `standing` is a guess not yet undone. */
  kind: 'standing' | 'inner' | 'dead-end' | 'solution' | 'summary';
  node: TreeNode;
  x: number;
  depth: number;
  /** Absent at the root. */
  parent?: Shape;
}

/** How many slots a node without drawn children takes. That of a summary grows with the logarithm of its size. */
export function slotsOf({ nodes }: TreeNode): number {
  return 1 + Math.log2(nodes);
}

/** Leaves stand side by side in the order of the search, and each parent midway above its children. */
export function shapesOf(path: TreePath, isWhole: boolean): { shapes: Shape[]; slots: number } {
  const shapes: Shape[] = [];
  let slots = 0;

  const add = (kind: Shape['kind'], node: TreeNode, depth: number, children: Shape[]): Shape => {
    const x = children.length > 0 ? (children[0].x + children[children.length - 1].x) / 2 : slots + slotsOf(node) / 2;
    if (children.length === 0) slots += slotsOf(node);
    const shape: Shape = { kind: node.isSolution && kind !== 'summary' ? 'solution' : kind, node, x, depth };
    for (const child of children) child.parent = shape;
    shapes.push(shape);
    return shape;
  };
  const addFinished = (node: TreeNode, depth: number): Shape => {
    if (node.nodes === 1) return add('dead-end', node, depth, []);
    return isWhole ? add('inner', node, depth, addChildren(node, depth)) : add('summary', node, depth, []);
  };
  const addChildren = (node: TreeNode, depth: number): Shape[] =>
    node.children.map((child) => addFinished(child, depth + 1));

  // The path may be thousands deep, so it is walked and not recursed.
  const finished = path.map(addChildren);
  for (let depth = path.length - 1; depth >= 0; depth--) {
    const standing = add('standing', path[depth], depth, finished[depth]);
    finished[depth - 1]?.push(standing);
  }
  return { shapes, slots };
}
