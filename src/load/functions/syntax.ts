// The syntax tree of a JavaScript or TypeScript file.
import { basename } from 'node:path';
import { parse } from '@babel/parser';
import type { Function as FunctionNode, Node, Program } from '@babel/types';

export function parseProgram(path: string, source: string): Program {
  try {
    return parse(source, {
      sourceType: 'unambiguous',
      plugins: /ts$/.test(path) ? ['typescript'] : [],
      allowReturnOutsideFunction: true,
      attachComment: false,
    }).program;
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw loc ? new Error(`${message.replace(/\.? \(\d+:\d+\)$/, '')} (${basename(path)}:${loc.line})`) : error;
  }
}

export function childrenOf(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((value): value is Node => typeof value?.type === 'string');
}

/** The node and all within it, but for those that are passed over, with all within them. */
export function* nodesIn(node: Node, isPassedOver?: (node: Node) => boolean): Generator<Node> {
  for (const waiting = [node]; waiting.length > 0; ) {
    const next = waiting.pop() as Node;
    if (isPassedOver?.(next)) continue;
    yield next;
    for (const child of childrenOf(next)) waiting.push(child);
  }
}

export function isFunction(node: Node): node is FunctionNode {
  return 'params' in node && 'body' in node;
}

/** Without a type around it, as in `x as Board`. */
export function bare(node: Node): Node {
  return node.type.startsWith('TS') && 'expression' in node ? bare(node.expression as Node) : node;
}

/** `a`, or `a.b.c`. Undefined for any other expression. */
export function pathOf(node: Node): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type !== 'MemberExpression' || node.computed) return undefined;
  const object = pathOf(node.object);
  return object && `${object}.${keyOf(node.property)}`;
}

/** The name of a property or a method. */
export function keyOf(node: Node): string | undefined {
  if (node.type === 'PrivateName') return node.id.name;
  return node.type === 'StringLiteral' ? node.value : node.type === 'Identifier' ? node.name : undefined;
}
