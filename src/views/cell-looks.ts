// Which cells of a drawing to mark. A drawing does not say where a variable is, so it is drawn again with that variable
// changed, and the cells that differ are the variable's.
import { type Scene, stands } from '../core/view.js';

type Values = (number | undefined)[];
export type Draw = (values: Values) => string | string[][];

/** As `draw` takes them. What was just undone is open again. */
export function valuesOf({ values, roles, solution }: Scene): Values {
  return solution ?? roles.map((role, variable) => (stands(role) ? values[variable] : undefined));
}

/** For each cell, the classes that mark it. */
export function looksOfCells(
  cells: string[][],
  scene: Scene,
  draw: Draw,
  domainOf?: (variable: number) => number[],
): string[][] {
  const { roles, latest } = scene;
  const standing = valuesOf(scene);
  const looks = cells.map((row) => row.map((): string[] => []));

  /** Marks the cells that differ from each of the drawings that these changes give. */
  const mark = (look: string, ...changes: Map<number, number | undefined>[]): void => {
    if (changes.length === 0 || changes[0].size === 0) return;
    const others = changes.map((change) => {
      const values = [...standing];
      for (const [variable, value] of change) values[variable] = value;
      return attempt(draw, values) ?? cells;
    });
    for (const [y, row] of cells.entries()) {
      for (const [x, cell] of row.entries())
        if (others.every((other) => other[y]?.[x] !== cell)) looks[y][x].push(look);
    }
  };
  /** Opens those that have a value, and gives back theirs to those that were just undone. */
  const toggled = (variables: Iterable<number>): Map<number, number | undefined> =>
    new Map([...variables].map((one) => [one, roles[one] === 'undone' ? scene.values[one] : undefined]));
  const withRole = (wanted: string): number[] => [...roles.keys()].filter((variable) => roles[variable] === wanted);

  mark('filled', new Map(standing.flatMap((value, variable) => (value === undefined ? [] : [[variable, undefined]]))));
  if (latest !== undefined && roles[latest] !== 'undone') mark(`${roles[latest]} latest`, toggled([latest]));
  for (const role of ['undone', 'in-conflict']) mark(role, toggled(withRole(role)));
  mark('cause', toggled(scene.causes));
  for (const variable of scene.stuck) {
    // Where a value decides the place, as an exam's hour does, two values have no cell in common.
    const domain = domainOf?.(variable) ?? [];
    mark('stuck', ...[...domain.slice(0, 1), ...domain.slice(-1)].map((value) => new Map([[variable, value]])));
  }
  return looks.map((row) => row.map((names) => names.join(' ')));
}

/** No search may ever reach these values, so `draw` need not cope with them. */
function attempt(draw: Draw, values: Values): string[][] | undefined {
  try {
    const drawing = draw(values);
    return typeof drawing === 'string' ? undefined : drawing;
  } catch {
    return undefined;
  }
}
