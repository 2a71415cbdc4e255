// Colour the map of Australia so that no two neighbours match. An instance is the colours on offer: `red green blue`.
import { allDifferent, defineProblem } from 'backtrack-bench';

const REGIONS = ['WA', 'NT', 'Q', 'NSW', 'V', 'T', 'SA'];
const BORDERS = ['WA-NT', 'WA-SA', 'NT-SA', 'NT-Q', 'SA-Q', 'SA-NSW', 'SA-V', 'Q-NSW', 'NSW-V'];
/** Roughly where the regions lie. */
const MAP = [
  ['WA', 'NT', 'Q'],
  ['', 'SA', 'NSW'],
  ['', '', 'V'],
  ['', '', 'T'],
];

function draw(colours: string[], values: (number | undefined)[]): string[][] {
  const colourOf = (region: string): string => colours[values[REGIONS.indexOf(region)] ?? -1] ?? '?';
  return MAP.map((row) => row.map((region) => region && `${region} = ${colourOf(region)}`));
}

export default defineProblem({
  name: 'australia',
  parse(line) {
    const colours = line.split(/[\s,]+/).filter(Boolean);
    if (/\d/.test(line)) throw new Error('give the colours by name, as in "red green blue"');
    if (new Set(colours).size < colours.length) throw new Error('a colour is named twice');
    return colours;
  },
  constraints: (colours) => ({
    domains: REGIONS.map(() => [...colours.keys()]),
    constraints: BORDERS.flatMap((border) => allDifferent(border.split('-').map((name) => REGIONS.indexOf(name)))),
    names: REGIONS,
    valueNames: colours,
  }),
  draw,
  sets: { palettes: ['red green', 'red green blue', 'red green blue yellow'] },
});
