// Formats of graphs that are known and not read. Their lines could pass for edges or for lists.
import type { Text, UnreadFormat } from '../../../core/reader.js';

const AS_EDGES = 'Save it as a list of edges or in DIMACS';

/** `reader` is NetworkX's function for the format. */
function unread(name: string, extensions: string[], signature?: RegExp, reader?: string): UnreadFormat {
  return {
    about: `a graph in ${name}`,
    wayOut: reader ? `${AS_EDGES}. NetworkX opens it with ${reader}` : AS_EDGES,
    extensions,
    hasSignature: ({ opening }) => signature?.test(opening) === true,
  };
}

/** A line's first character gives the number of vertices, and each of the others six entries of the matrix. */
function isGraph6({ opening }: Text): boolean {
  const lines = opening.trim().split(/[\r\n]+/, 4);
  const fitsItsSize = (line: string, vertices = line.charCodeAt(0) - 63): boolean =>
    vertices === 63 || (vertices > 4 && line.length === 1 + Math.ceil((vertices * (vertices - 1)) / 12));
  return (
    opening.startsWith('>>graph6<<') ||
    (/[^A-Z]/.test(lines.join('')) && lines.every((line) => /^[?-~]+$/.test(line) && fitsItsSize(line)))
  );
}

export const UNREAD: UnreadFormat[] = [
  unread('GML', ['.gml'], /^[ \t]*graph\s*\[[^\]]*\bnode\s*\[/m, 'read_gml'),
  unread('GraphML', ['.graphml'], /(?:^|>)\s*<graphml\b/, 'read_graphml'),
  unread('GEXF', ['.gexf'], /(?:^|>)\s*<gexf\b/, 'read_gexf'),
  unread("Pajek's format", ['.paj'], /^"?\*(?:vertices[\s,;"]+\d|(?:edges|arcs)list)/im, 'read_pajek'),
  unread("LEDA's format", ['.gw', '.lgr'], /^LEDA\.GRAPH/m, 'read_leda'),
  unread("UCINET's DL", [], /^dl\s+n\s*=/i),
  unread('TSPLIB', ['.hcp', '.tsp'], /^[ \t]*(?:EDGE_DATA|EDGE_WEIGHT|NODE_COORD)_SECTION/m),
  unread('LGL, SIF or TGF', ['.lgl', '.sif', '.tgf']),
  unread('sparse6', ['.s6'], /^(?:>>sparse6<<|:[?-~]+[\r\n]*$)/, 'read_sparse6'),
  { ...unread('graph6', ['.g6'], undefined, 'read_graph6'), hasSignature: isGraph6 },
  {
    about: "a table in Matrix Market's array form",
    wayOut: 'Save it in the coordinate form, or as rows',
    hasSignature: ({ opening }) => /^%%MatrixMarket\s+matrix\s+array/i.test(opening),
  },
  {
    about: 'a bipartite network of KONECT',
    wayOut: 'Its two columns count apart, so give each vertex a number of its own, and remove the first line',
    hasSignature: ({ opening }) => /^% bip \w+weighted\b/.test(opening),
  },
];
