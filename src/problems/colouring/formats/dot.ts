// Graphviz's DOT: its nodes and edges, in subgraphs too. Attributes only say how to draw them.
import type { ClusterStatementASTNode, EdgeTargetASTNode } from '@ts-graphviz/ast';
import { messageOf } from '../../../core/errors.js';
import { Misfit } from '../../../core/reader.js';
import { shorten } from '../../../text/words.js';
import { type FoundGraph, graphFormat } from './parts/graph-format.js';
import { type List, Listing } from './parts/listing.js';

const OPENING = /^[ \t]*(?:strict\s+)?(?:di)?graph\b\s*(?:"[^"]*"|[^\s{=:]*)\s*\{/im;
/** A brace, or a string or a comment, in which none counts. */
const TOKEN = /[{}]|"(?:\\.|[^"\\])*"?|(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)/g;
const MAX_DOT_LENGTH = 4_000_000;

export const dot = graphFormat({
  name: 'dot',
  about: 'a graph in DOT',
  extensions: ['.dot', '.gv'],
  hasSignature: ({ opening }) => OPENING.test(opening),
  hasExactNames: true,

  async read({ content, warn }) {
    if (content.length > MAX_DOT_LENGTH) {
      throw new Misfit(undefined, `it is DOT past the limit of ${MAX_DOT_LENGTH / 1e6} MB. Save it as a list of edges`);
    }
    const graphs = [];
    let linesAbove = 0;
    for (const source of sourcesIn(content.replace(/\r\n?/g, '\n'))) {
      graphs.push(...(await parsed(source, linesAbove)));
      linesAbove += source.split('\n').length - 1;
    }
    if (/=/.test(content)) warn('its attributes are ignored, labels and colours too.');
    return graphs;
  },
});

/** The parser takes one graph at a time, so the text is cut where one ends and more follows. */
function* sourcesIn(content: string): Generator<string> {
  let [start, end, depth] = [0, 0, 0];
  for (const { 0: token, index } of content.matchAll(TOKEN)) {
    if (token === '}' && --depth === 0) end = index + 1;
    if (token !== '{' || depth++ > 0 || end === start) continue;
    yield content.slice(start, end);
    start = end;
  }
  yield content.slice(start);
}

async function parsed(source: string, linesAbove: number): Promise<FoundGraph[]> {
  const { parse } = await import('@ts-graphviz/ast');
  try {
    const graphs = parse(source, { maxASTNodes: 0 }).children.filter((child) => child.type === 'Graph');
    return graphs.map(({ id, children }) => ({
      name: id?.value,
      listing: new Listing(children.flatMap((child) => listsIn(child, linesAbove))),
    }));
  } catch (error) {
    if (error instanceof Misfit) throw error;
    // The parser's message lists every token that could have come next.
    const cause = messageOf(error).replace(/^Expected .* but (.*) found\.$/s, '$1 is not expected here');
    const line = (error as { cause?: { location?: { start: { line: number } } } }).cause?.location?.start.line;
    throw new Misfit(line && linesAbove + line, `not plain DOT: ${shorten(cause.replace(/\.$/, ''), 120)}`);
  }
}

function listsIn(statement: ClusterStatementASTNode, linesAbove: number): List[] {
  const line = linesAbove + (statement.location?.start.line ?? 1);
  if (statement.type === 'Subgraph') return statement.children.flatMap((child) => listsIn(child, linesAbove));
  if (statement.type === 'Node') return [{ line, vertex: statement.id.value, neighbours: [] }];
  if (statement.type !== 'Edge') return [];
  const chain = statement.targets.map(namesIn);
  return chain.flatMap((names, at) => names.map((vertex) => ({ line, vertex, neighbours: chain[at + 1] ?? [] })));
}

/** `a`, or the group `{a b}`. */
function namesIn(target: EdgeTargetASTNode): string[] {
  return (target.type === 'NodeRef' ? [target] : target.children).map(({ id }) => id.value);
}
