// Fills a crossword's grid from a list of words. A slot's value is a word, by its place in the list. Where two slots
// cross, a variable for that cell's letter ties them together.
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

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** What each value stands for. */
const TEXTS = [...LETTERS, ...WORDS];

/** A variable covers some cells, which count from 0 in reading order: those of a slot, or the one of a crossing. */
type Variable = { name: string; cells: number[] };
type Grid = { width: number; cells: string; variables: Variable[] };

/** Rows are parted by spaces. A cell is `.` if it is empty, `#` if it is black, or else its letter. */
function parse(line: string): Grid {
  const rows = line.toUpperCase().split(/\s+/);
  const [width, cells] = [rows[0].length, rows.join('')];
  if (!/^[A-Z.#]+$/.test(cells) || rows.some(({ length }) => length !== width)) {
    throw new Error('give rows of one length, with . for an empty cell and # for a black one, as in "cat .#. ..."');
  }
  const nameOf = (cell: number): string => `r${Math.floor(cell / width) + 1}c${(cell % width) + 1}`;
  /** A slot is a run of two cells or more. */
  function slotsIn(line: number[], way: string): Variable[] {
    const text = line.map((cell) => cells[cell]).join('');
    return [...text.matchAll(/[^#]{2,}/g)].map(({ 0: run, index }) => ({
      name: `${nameOf(line[index])} ${way}`,
      cells: line.slice(index, index + run.length),
    }));
  }
  const lines = rows.map((_, row) => Array.from({ length: width }, (_, column) => row * width + column));
  const across = lines.flatMap((line) => slotsIn(line, 'across'));
  const down = lines[0].flatMap((column) =>
    slotsIn(
      lines.map((line) => line[column]),
      'down',
    ),
  );
  const crossingsOf = (slot: Variable): Variable[] =>
    slot.cells
      .filter((cell) => down.some((other) => other.cells.includes(cell)))
      .map((cell) => ({ name: nameOf(cell), cells: [cell] }));
  return { width, cells, variables: [...across.flatMap((slot) => [slot, ...crossingsOf(slot)]), ...down] };
}

function constraints({ cells, variables }: Grid): Constraints {
  const fits = (text: string, own: number[]): boolean =>
    text.length === own.length && own.every((cell, at) => ['.', text[at]].includes(cells[cell]));
  const domains = variables.map((variable) => [...TEXTS.keys()].filter((value) => fits(TEXTS[value], variable.cells)));
  const slots = [...variables.keys()].filter((variable) => variables[variable].cells.length > 1);

  /** For each crossing in a slot, a table gives the letter that each word has there. */
  const spelling = (slot: number): Constraint[] =>
    variables.flatMap(({ cells: own }, crossing) => {
      const at = variables[slot].cells.indexOf(own[0]);
      if (own.length > 1 || at < 0) return [];
      return table(
        [slot, crossing],
        domains[slot].map((word) => [word, LETTERS.indexOf(TEXTS[word][at])]),
      );
    });

  return {
    domains,
    constraints: [...allDifferent(slots), ...slots.flatMap(spelling)],
    names: variables.map(({ name }) => name),
    valueNames: TEXTS,
  };
}

function draw({ width, cells, variables }: Grid, values: (number | undefined)[]): string[][] {
  const letters = [...cells];
  for (const [variable, value] of values.entries()) {
    if (value !== undefined)
      for (const [at, cell] of variables[variable].cells.entries()) letters[cell] = TEXTS[value][at];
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
      { name: 'stairs', input: 'ash# .... .... #...' },
      { name: 'sky', input: 'sky ... ...' },
    ],
  },
});
