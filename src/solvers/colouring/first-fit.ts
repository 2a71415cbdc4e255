/** Gives each vertex, in this order, the first colour that none of its neighbours has. */
export function firstFit(neighbours: number[][], order: Iterable<number>): { colourOf: Int32Array; used: number } {
  const colourOf = new Int32Array(neighbours.length);
  for (const vertex of order) {
    const taken = new Set(neighbours[vertex].map((other) => colourOf[other]));
    for (colourOf[vertex] = 1; taken.has(colourOf[vertex]); ) colourOf[vertex]++;
  }
  return { colourOf, used: colourOf.reduce((most, colour) => Math.max(most, colour)) };
}
