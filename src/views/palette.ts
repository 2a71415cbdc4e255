// The first six are Okabe and Ito's. Each of the rest was picked to lie far from all before it, for normal vision and
// under simulated protanopia, deuteranopia and tritanopia. All are mid-tones that show on white and on near black:
// use them for marks, not for text.
const COLOURS = [
  '#0072b2',
  '#e69f00',
  '#009e73',
  '#cc79a7',
  '#d55e00',
  '#56b4e9',
  '#994433',
  '#9977ff',
  '#88bb66',
  '#9911ff',
  '#995577',
  '#cc00aa',
];

/** A colour for each distinct name, by its first position. Past twelve names the colours repeat. */
export function coloursByName(names: string[]): Map<string, string> {
  return new Map([...new Set(names)].map((name, index) => [name, COLOURS[index % COLOURS.length]]));
}
