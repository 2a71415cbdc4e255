// What the keys and values of a graph in JSON stand for.
import { Misfit } from '../../../../core/reader.js';
import { shorten } from '../../../../text/words.js';
import type { List } from './listing.js';

export type Entries = Record<string, unknown>;

/** Of keys, in small letters and without separators. */
export const KEYS = {
  edges: /^(?:edges?|links|arcs|edgelist|connections)$/,
  lists: /^(?:adj|adjacency|adjlist|adjacencylists?|neighbou?rs)$/,
  /** In a vertex's own record. */
  ownList: /^(?:adj|neighbou?r|border|connect|edges|links)/,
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
  return (Array.isArray(nodes) ? nodes : Object.keys(nodes)).map(nameOf);
}

function nameOf(node: unknown): string {
  const name = under(node, KEYS.id) ?? under(node, KEYS.name) ?? node;
  if (typeof name === 'string' || typeof name === 'number') return String(name).normalize('NFKC').trim();
  throw new Misfit(undefined, `${shown(node)} is no vertex`);
}

/** Neighbours are an array, or the keys of an object that holds their weights. */
export function listOf(vertex: string, value: unknown): List {
  const own = under(value, KEYS.ownList);
  const list = isObject(own) ? own : value;
  if (isObject(list) && (Array.isArray(list) || Object.values(list).every((weight) => typeof weight !== 'string'))) {
    return { vertex: nameOf(vertex), neighbours: namesIn(list) };
  }
  throw new Misfit(undefined, `under ${shown(vertex)} is ${shown(list)}, and no list of neighbours`);
}

/** A record may have a name and several codes. Its vertex is the one that most neighbours go by. */
export function listsOfRecords(records: unknown[]): List[] {
  const lists = records.map((record) => listOf('a record', under(record, KEYS.ownList) ?? []).neighbours);
  const listed = new Set(lists.flat());
  const columns = Object.keys(records[0] ?? {})
    .map((key) => records.map((record) => (record as Entries | null)?.[key]))
    .filter((values) => values.every((value) => typeof value === 'string' || typeof value === 'number'))
    .map((values) => values.map(nameOf))
    .filter((names) => new Set(names).size === names.length);
  const counts = columns.map((names) => names.filter((name) => listed.has(name)).length);
  const most = counts.reduce((one, other) => Math.max(one, other), 0);
  const best = columns.filter((_, at) => counts[at] === most);
  if (best.length === 0 || (listed.size > 0 && (most === 0 || new Set(best.map(String)).size > 1))) {
    throw new Misfit(undefined, 'no one field of its records has the names that their neighbours go by', true);
  }
  return best[0].map((vertex, at) => ({ vertex, neighbours: lists[at] }));
}

export function endsIn(edge: unknown): string[] {
  const ends = Array.isArray(edge) ? edge : [KEYS.one, KEYS.other].map((key) => under(edge, key));
  const isEdge = ends.length === 2 || (ends.length === 3 && typeof ends[2] !== 'string');
  if (isEdge && !ends.includes(undefined)) return ends.slice(0, 2).map(nameOf);
  throw new Misfit(undefined, `${shown(edge)} is no edge, such as [1, 2] or {"source": 1, "target": 2}`);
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
