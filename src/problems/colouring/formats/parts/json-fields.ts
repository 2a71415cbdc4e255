// What the keys and values of a graph in JSON stand for.
import { Misfit } from '../../../../core/reader.js';
import { shorten } from '../../../../text/words.js';

export type Entries = Record<string, unknown>;

/** Of keys, in small letters and without separators. */
export const KEYS = {
  edges: /^(?:edges?|links|arcs|edgelist|connections)$/,
  lists: /^(?:adj|adjacency|adjlist|adjacencylists?|neighbou?rs)$/,
  matrix: /^(?:adj|adjacency)?matrix$/,
  wrapper: /^(?:graph|elements|data)$/,
  nodes: /^(?:nodes|vertices|labels|names|v)$/,
  vertexCount: /^(?:n|v|(?:n|num|numberof)?(?:nodes|vertices)|(?:node|vertex|vertices)count)$/,
  edgeCount: /^(?:m|(?:n|num|numberof)edges|edgecount)$/,
  id: /^(?:id|key)$/,
  name: /^(?:name|label)$/,
  one: /^(?:source|src|from|start|u|a|(?:node|vertex|v)1)$/,
  other: /^(?:target|dst|dest|to|end|v|b|(?:node|vertex|v)2)$/,
};

export function namesIn(nodes: Entries): string[] {
  return Array.isArray(nodes) ? nodes.map(nameOf) : Object.keys(nodes);
}

export function nameOf(node: unknown): string {
  const name = under(node, KEYS.id) ?? under(node, KEYS.name) ?? node;
  if (typeof name === 'string' || typeof name === 'number') return String(name);
  throw new Misfit(undefined, `${shown(node)} is no vertex`);
}

/** Cytoscape keeps the fields of a node or an edge under `data`. */
export function under(item: unknown, key: RegExp): unknown {
  if (!isObject(item) || Array.isArray(item)) return undefined;
  const found = Object.keys(item).find((name) => key.test(wordOf(name)));
  return found === undefined ? under(item.data, key) : item[found];
}

export function isObject(value: unknown): value is Entries {
  return typeof value === 'object' && value !== null;
}

export function wordOf(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}

/** Only its top, however deep it is. */
export function shown(value: unknown): string {
  return shorten(
    JSON.stringify(value, (key, item) => (key !== '' && isObject(item) ? '…' : item)),
    40,
  );
}
