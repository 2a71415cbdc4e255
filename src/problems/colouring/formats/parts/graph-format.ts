// What the formats of graphs have in common: the way from a listing to an instance.
import { UsageError, type Warn } from '../../../../core/errors.js';
import type { SetOptions } from '../../../../core/option.js';
import { type Format, Misfit, type ReadInstance, type Text } from '../../../../core/reader.js';
import { contentOf } from '../../../../sets/text.js';
import { lookAlikes } from '../../../../text/suggest.js';
import { plural, printable, shorten } from '../../../../text/words.js';
import { countEdges, formatGraph, graphOf } from '../../graph.js';
import type { Listing } from './listing.js';
import { byAppearance, byNumber, numbersOf, type Sizes } from './numbering.js';

export interface Source {
  text: Text;
  content: string;
  warn: Warn;
}

export interface FoundGraph {
  listing: Listing;
  sizes?: Sizes;
  name?: string;
  /** Whether the text could as well mean something else. */
  isDoubtful?: boolean;
}

interface GraphFormat extends Omit<Format, 'read'> {
  /** Whether its syntax says where a name ends, so that any name will do. */
  hasExactNames?: boolean;
  /** Declines by throwing a Misfit. */
  read(source: Source): FoundGraph | Promise<FoundGraph | FoundGraph[]>;
}

/** The graph takes the first number of `--colours`. The set then offers it with each of the others. */
export function graphFormat({ hasExactNames = false, ...format }: GraphFormat): Format {
  return {
    ...format,
    isWhole: true,
    needs: { option: 'colours', request: 'Say how many colours to try, as in --colours 4 or --colours 3..6' },

    async read(text, reading, { colours }: SetOptions & { colours?: number[] }) {
      const warn: Warn = (message) => reading.warn(`${text.label}: ${printable(message)}`);
      const source = { text, content: contentOf(text), warn };
      let isDoubtful = false;
      try {
        for (const found of [await format.read(source)].flat()) {
          isDoubtful ||= found.isDoubtful === true;
          reading.add(instanceOf(found, colours?.[0] ?? 1, hasExactNames, source));
        }
        return !isDoubtful;
      } catch (error) {
        if (!(error instanceof UsageError || (error instanceof Misfit && isDoubtful))) throw error;
        // A graph past a limit; or a flaw of a doubtful reading, which must not speak for the file.
        const where = error instanceof Misfit && error.line ? `at line ${error.line}, ` : '';
        throw new Misfit(undefined, where + error.message, !isDoubtful);
      }
    },
  };
}

function instanceOf(found: FoundGraph, colours: number, hasExactNames: boolean, source: Source): ReadInstance {
  const [{ listing, sizes = {}, name }, { warn }] = [found, source];
  if (listing.names.length === 0 && sizes.vertices === undefined) throw new Misfit(undefined, 'it has no vertex');
  const numbers = numbersOf(listing, hasExactNames);
  const { vertices, vertexOf, labels } = numbers
    ? byNumber(numbers, sizes, warn)
    : byAppearance(listing.names, sizes, warn);
  if (!numbers) checkNames(listing.names, source);

  const listed = listing.ends.map((end) => vertexOf[end]);
  const ends = listed.filter((end, at) => end !== listed[at ^ 1]);
  const loops = (listed.length - ends.length) / 2;
  if (loops > 0) {
    const where = listing.firstLoopLine ? `, ${loops > 1 ? 'the first ' : ''}at line ${listing.firstLoopLine}` : '';
    warn(`dropped ${plural(loops, 'self-loop')}${where}. A vertex cannot differ from itself.`);
  }

  const graph = graphOf(colours, vertices, ends);
  // Files differ on whether an edge counts once or once for each direction, and on whether a self-loop counts.
  const distinct = countEdges(graph);
  const counts = [distinct, 2 * distinct, ends.length / 2].flatMap((count) => [count, count + loops]);
  if (sizes.edges !== undefined && !counts.includes(sizes.edges)) {
    const fact = `it announces ${plural(sizes.edges, 'edge')}, but it lists ${listing.length}`;
    if (sizes.edges > listing.length) throw new Misfit(sizes.line, `${fact}. Unless it is cut short, mend that number`);
    warn(`${fact}. All are read.`);
  }
  return { input: formatGraph(graph), labels, name };
}

/** One vertex may have come out as two, or two as one, or its edges as comments. */
function checkNames(names: string[], { text, content, warn }: Source): void {
  const refuse = (name: string | undefined, cause: string): void => {
    if (name) throw new Misfit(undefined, `the name "${shorten(name, 30)}" ${cause}`, true);
  };
  const marked = names.filter((name) => /^[#%]/.test(name)).slice(0, 100);
  const lost = marked.find((name) => content.startsWith(name) || content.includes(`\n${name}`));
  refuse(lost, 'starts a line, which makes that a comment. Put such names in quotes');

  // Every byte that could not be decoded has become one and the same character.
  const garbled = names.filter((name) => name.includes('\uFFFD'));
  const merged = garbled.find((name) => !text.isSure?.(name));
  refuse(merged, 'is not UTF-8, and may stand for several. Save the file as UTF-8');
  if (garbled[0]) warn(`the name "${shorten(garbled[0], 30)}" is not UTF-8. Save the file as UTF-8 to see it in full.`);

  const alike = lookAlikes(names);
  if (alike) warn(`names that look alike are taken as different vertices: ${alike}.`);
}
