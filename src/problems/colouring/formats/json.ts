// JSON: edges (with the nodes beside them if you wish), each vertex's neighbours, or a matrix, under any wrapping.
import type { Warn } from '../../../core/errors.js';
import { Misfit } from '../../../core/reader.js';
import { jsonOf } from '../../../sets/json.js';
import { shorten } from '../../../text/words.js';
import { type FoundGraph, graphFormat } from './parts/graph-format.js';
import { type Entries, isObject, KEYS, namesIn, shown, wordOf } from './parts/json-fields.js';
import { graphOfArray, graphOfLists, listsIn } from './parts/json-shapes.js';

export const json = graphFormat({
  name: 'json',
  about: 'a graph in JSON',

  async read({ text, options, warn }) {
    const parsed = await jsonOf(text);
    if ('cause' in parsed) throw new Misfit(undefined, parsed.cause);
    try {
      return graphIn(parsed.value, warn);
    } catch (error) {
      // With a number of colours, this was meant as a graph.
      throw error instanceof Misfit && options.colours ? new Misfit(undefined, error.message, true) : error;
    }
  },
});

function graphIn(value: unknown, warn: Warn): FoundGraph {
  if (Array.isArray(value)) return graphOfArray(value, warn);
  if (!isObject(value)) throw new Misfit(undefined, `${shown(value)} is no graph`);
  const keyOf = (pattern: RegExp, test: (item: unknown) => boolean): string | undefined =>
    Object.keys(value).find((key) => pattern.test(wordOf(key)) && test(value[key]));
  const isFilled = (item: unknown): boolean => isObject(item) && Object.keys(item).length > 0;
  const body =
    keyOf(KEYS.edges, Array.isArray) ??
    keyOf(KEYS.matrix, Array.isArray) ??
    keyOf(KEYS.lists, isFilled) ??
    keyOf(KEYS.wrapper, isFilled);
  if (body === undefined) return graphOfLists(listsIn(Object.entries(value)), warn);

  const nodes = keyOf(KEYS.nodes, isObject);
  const [vertexCount, edgeCount] = [KEYS.vertexCount, KEYS.edgeCount].map((key) => keyOf(key, Number.isInteger));
  const names = nodes === undefined ? undefined : namesIn(value[nodes] as Entries);
  const content = value[body];
  const found = Array.isArray(content) ? graphOfArray(content, warn, wordOf(body), names) : graphIn(content, warn);
  if (!Array.isArray(content)) for (const name of names ?? []) found.listing.vertex(name);

  const others = Object.keys(value).filter((key) => ![body, nodes, vertexCount, edgeCount].includes(key));
  if (others.length > 0) warn(`ignored its keys ${shorten(others.map((key) => `"${key}"`).join(', '), 120)}.`);
  const counts = {
    ...(vertexCount && { vertices: Number(value[vertexCount]) }),
    ...(edgeCount && { edges: Number(value[edgeCount]) }),
  };
  return { ...found, sizes: { ...found.sizes, ...counts } };
}
