// Graphviz's DOT: its nodes and edges, in subgraphs too. Attributes only say how to draw them.
import type { ClusterStatementASTNode, DotASTNode, EdgeTargetASTNode } from '@ts-graphviz/ast';
import { messageOf } from '../../../core/errors.js';
import { Misfit } from '../../../core/reader.js';
import { shorten } from '../../../text/words.js';
import { graphFormat } from './parts/graph-format.js';
import { Listing } from './parts/listing.js';
import type { List } from './parts/lists.js';

const OPENING = /^\s*(?:strict\s+)?(?:di)?graph\b\s*(?:"[^"]*"|[^\s{=:]*)\s*\{/im;
const MAX_DOT_LENGTH = 4_000_000;

export const dot = graphFormat({
  name: 'dot',
  about: 'a graph in DOT',
  extensions: ['.dot', '.gv'],

  async read({ text, content, warn }) {
    if (!OPENING.test(text.opening)) throw new Misfit(undefined, 'it does not open with "graph {" or "digraph {"');
    const graphs = (await parseDot(content)).children.filter((child) => child.type === 'Graph');
    const lists = graphs.flatMap(({ children }) => children.flatMap(listsIn));
    const names = lists.flatMap(({ vertex, neighbours }) => [vertex, ...neighbours]);
    // To DOT, 01 and 1 are two nodes.
    const listing = new Listing(names.every((name) => /^(?:0|[1-9]\d{0,14})$/.test(name)));
    for (const { line, vertex, neighbours } of lists) {
      listing.vertex(vertex, line);
      for (const neighbour of neighbours) listing.edge(vertex, neighbour, line);
    }
    if (/=/.test(content)) warn('its attributes are ignored, labels and colours too.');
    return { fit: 'proved', listing, sizes: { isComplete: true } };
  },
});

async function parseDot(content: string): Promise<DotASTNode> {
  if (content.length > MAX_DOT_LENGTH) {
    throw new Misfit(
      undefined,
      `it is DOT past the limit of ${MAX_DOT_LENGTH / 1e6} MB. Save it as a list of edges`,
      true,
    );
  }
  const { parse } = await import('@ts-graphviz/ast');
  try {
    return parse(content.replace(/\r\n?/g, '\n'), { maxASTNodes: 0 });
  } catch (error) {
    // The parser's message lists every token that could have come next.
    const cause = messageOf(error).replace(/^Expected .* but (.*) found\.$/s, '$1 is not expected here');
    const line = (error as { cause?: { location?: { start: { line: number } } } }).cause?.location?.start.line;
    throw new Misfit(line, `not plain DOT: ${shorten(cause.replace(/\.$/, ''), 120)}`, true);
  }
}

function listsIn(statement: ClusterStatementASTNode): List[] {
  const line = statement.location?.start.line;
  if (statement.type === 'Subgraph') return statement.children.flatMap(listsIn);
  if (statement.type === 'Node') return [{ line, vertex: statement.id.value, neighbours: [] }];
  if (statement.type !== 'Edge') return [];
  const chain = statement.targets.map(namesIn);
  return chain.flatMap((names, at) => names.map((vertex) => ({ line, vertex, neighbours: chain[at + 1] ?? [] })));
}

/** `a`, or the group `{a b}`. */
function namesIn(target: EdgeTargetASTNode): string[] {
  return (target.type === 'NodeRef' ? [target] : target.children).map(({ id }) => id.value);
}
