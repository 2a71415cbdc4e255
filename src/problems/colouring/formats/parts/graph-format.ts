// What the formats that hold one graph have in common.
import { UsageError, type Warn } from '../../../../core/errors.js';
import type { SetOptions } from '../../../../core/option.js';
import { type Fit, type Format, Misfit, type Text } from '../../../../core/reader.js';
import { contentOf } from '../../../../sets/text.js';
import { printable, shorten } from '../../../../text/words.js';
import { formatGraph } from '../../graph.js';
import type { Listing } from './listing.js';
import type { Sizes } from './numbering.js';

type ColouringOptions = SetOptions & { colours?: number[] };

export interface Source {
  text: Text;
  content: string;
  options: ColouringOptions;
  warn: Warn;
}

export interface FoundGraph {
  fit: Fit;
  listing: Listing;
  sizes?: Sizes;
}

interface GraphFormat extends Pick<Format, 'name' | 'about' | 'extensions' | 'isOnRequest'> {
  /** Declines by throwing a Misfit. */
  read(source: Source): FoundGraph | Promise<FoundGraph>;
}

/** The graph takes the first number of `--colours`. The set then offers it with each of the others. */
export function graphFormat(format: GraphFormat): Format {
  return {
    ...format,
    isWhole: true,
    needs: { option: 'colours', request: 'Say how many colours to try, as in --colours 4 or --colours 3..6' },

    async read(text, reading, options: ColouringOptions) {
      const warn: Warn = (message) => reading.warn(`${text.label}: ${printable(message)}`);
      try {
        const { fit, listing, sizes = {} } = await format.read({ text, content: await contentOf(text), options, warn });
        const { graph, labels } = listing.toGraph(options.colours?.[0] ?? 1, sizes, warn);
        checkEncoding(labels ?? [], text, fit, warn);
        reading.add({ input: formatGraph(graph), labels });
        return fit;
      } catch (error) {
        // A graph past a limit.
        throw error instanceof UsageError ? new Misfit(undefined, error.message, true) : error;
      }
    },
  };
}

/** Every byte that could not be decoded has become one character, so two names may have become one vertex. */
function checkEncoding(names: string[], text: Text, fit: Fit, warn: Warn): void {
  const garbled = names.filter((name) => name.includes('\uFFFD'));
  if (garbled.length === 0) return;
  const doubtful = garbled.find((name) => !text.isSure?.(name));
  const fact = `the name "${shorten(doubtful ?? garbled[0], 30)}" is not UTF-8`;
  if (doubtful === undefined) warn(`${fact}. Save the file as UTF-8 to see it in full.`);
  // A text that is hardly a graph may be a puzzle with such a title.
  else throw new Misfit(undefined, `${fact}, and may stand for several. Save the file as UTF-8`, fit !== 'unproved');
}
