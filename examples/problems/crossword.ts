// Fills a crossword's grid from a list of words. A variable is a slot, and its value is a word's place in the list.
//
//   npm run bench -- solve "cat. .##. .##. ...." --problem ./examples/problems/crossword.ts
import { allDifferent, type Constraint, type Constraints, defineProblem, table } from 'backtrack-bench';

const WORDS = `
  ace act age ago aid air ale ant ape arc are arm art ash ate bad bag bar bat bed bee cab can car cat cod cow den die dog
  ear eat eel egg end era eve eye far fee fig hat hen her ice ink lab lap led leg lie mad map men net new nod now oak oar
  oat odd ore owl pan pea pen pet pie rag ran rat red rib rod row sad sat saw sea set sky tan tap tar tea ten tie toe ton
  use war was wet win yes
  able acre aged also area arms bare bear best care cart cats dare date dear deer door ease east edge else ends even gate
  hare heat idea iron lane last late lean mare meat near neat nest note oral oven pale pane part pear race rare rate read
  real rest road rose sale salt seat seed side star step tale team tear test tide tree
  adore agree alert alone apple arena aside baker bread cares chair crane dance dream eagle early earth easel elder enter
  erase event grape heart horse inner large laser lemon never ocean order otter paper raise reads reset rider river salad
  sense share slate snake stare steel stone store taste tease tiger toast trade train treat trees water
`
  .trim()
  .toUpperCase()
  .split(/\s+/);

/** A slot is a run of two cells or more, across or down. Cells count from 0, in reading order. */
type Slot = { name: string; cells: number[] };
type Grid = { width: number; cells: string; slots: Slot[] };

/** Rows are parted by spaces. A cell is `.` if it is empty, `#` if it is black, or else its letter. */
function parse(line: string): Grid {
  const rows = line.toUpperCase().split(/\s+/);
  const [width, cells] = [rows[0].length, rows.join('')];
  if (!/^[A-Z.#]+$/.test(cells) || rows.some(({ length }) => length !== width)) {
    throw new Error('give rows of one length, with . for an empty cell and # for a black one, as in "cat .#. ..."');
  }
  const across = rows.map((_, row) => Array.from({ length: width }, (_, column) => row * width + column));
  const down = across[0].map((column) => across.map((row) => row[column]));
  const slotsIn = (lines: number[][], way: string): Slot[] =>
    lines.flatMap((line) =>
      [
        ...line
          .map((cell) => cells[cell])
          .join('')
          .matchAll(/[^#]{2,}/g),
      ].map(({ 0: { length }, index }) => ({
        name: `r${Math.floor(line[index] / width) + 1}c${(line[index] % width) + 1} ${way}`,
        cells: line.slice(index, index + length),
      })),
    );
  return { width, cells, slots: [...slotsIn(across, 'across'), ...slotsIn(down, 'down')] };
}

function constraints({ cells, slots }: Grid): Constraints {
  const fits = (word: string, slot: Slot): boolean =>
    word.length === slot.cells.length && slot.cells.every((cell, at) => ['.', word[at]].includes(cells[cell]));
  const domains = slots.map((slot) => [...WORDS.keys()].filter((word) => fits(WORDS[word], slot)));

  /** Where two slots cross, a table lists the pairs of words that have the same letter there. */
  function crossing(one: number, other: number): Constraint[] {
    const cell = slots[one].cells.find((cell) => slots[other].cells.includes(cell));
    if (cell === undefined) return [];
    const letter = (slot: number, word: number): string => WORDS[word][slots[slot].cells.indexOf(cell)];
    const pairs = domains[one].flatMap((a) =>
      domains[other].filter((b) => letter(one, a) === letter(other, b)).map((b) => [a, b]),
    );
    return [table([one, other], pairs)];
  }

  const all = [...slots.keys()];
  return {
    domains,
    constraints: [
      ...allDifferent(all),
      ...all.flatMap((one) => all.slice(one + 1).flatMap((other) => crossing(one, other))),
    ],
    names: slots.map(({ name }) => name),
    valueNames: WORDS,
  };
}

function draw({ width, cells, slots }: Grid, words: (number | undefined)[]): string[][] {
  const letters = [...cells];
  for (const [slot, word] of words.entries()) {
    if (word !== undefined) for (const [at, cell] of slots[slot].cells.entries()) letters[cell] = WORDS[word][at];
  }
  return Array.from({ length: cells.length / width }, (_, row) => letters.slice(row * width, row * width + width));
}

export default defineProblem({
  name: 'crossword',
  parse,
  constraints,
  draw,
  sets: {
    grids: [
      { name: 'ring', input: 'cat. .##. .##. ....' },
      { name: 'lattice', input: '..... .#.#. ..... .#.#. .....' },
      { name: 'three', input: '... ... ...' },
      { name: 'stairs', input: '...# .... .... #...' },
      { name: 'sky', input: 'sky ... ...' },
    ],
  },
});
