import type { Definition } from '../../core/definition.js';
import { inputOf, strip } from './families.js';

export const sets: Definition['sets'] = {
  graphs: {
    description: 'Petersen, Mycielski, queen and random graphs, each with its number of colours',
    size: 26,
    file: 'graphs.txt',
  },
  deep: {
    description: 'One easy graph of 20,000 vertices: too deep for recursion',
    size: 1,
    // The first triangle has six colourings, and each leaves one colour for every further vertex.
    make: () => [{ name: 'strip', input: inputOf(strip(20_000), 3), count: 6 }],
  },
};
