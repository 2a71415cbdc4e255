import { type Constraints, nameOf } from '../../core/constraints.js';
import { messageOf } from '../../core/errors.js';
import type { Problem } from '../../core/problem.js';
import type { Describe, Picture, Scene, View } from '../../core/view.js';
import { domainsExtras, domainsPicture } from '../../views/domains.js';
import { cellSample, drawingPicture } from '../../views/drawing.js';
import { variablesPicture } from '../../views/variables.js';

/** How the page shows one instance: in the problem's own picture and words, as far as it has any. */
export class Depiction {
  private built: Constraints | undefined;

  constructor(
    private readonly problem: Problem,
    private readonly instance: unknown,
    private readonly labels?: string[],
  ) {}

  /** Undefined if the problem does not say. */
  get variables(): number | undefined {
    return this.stated?.domains.length;
  }

  get key(): Pick<View, 'sample' | 'extras'> {
    const { view, constraints, drawing } = this.problem;
    return view ?? (constraints ? { extras: domainsExtras } : { sample: drawing && cellSample });
  }

  /** The main one, and where that leaves out the domains, a second for those. */
  newPictures(start: Scene): [Picture, Picture?] {
    const { problem, instance, labels } = this;
    const { view, drawing } = problem;
    if (view) return [view.picture(instance, labels)];
    const { stated } = this;
    const domains = stated && domainsPicture(stated);
    const plain = variablesPicture(this.describe);
    if (drawing) {
      const draw = (values: (number | undefined)[]): string | string[][] =>
        drawing(instance, this.withoutSpares(values), labels);
      const domainOf = (variable: number): number[] => stated?.domains[variable] ?? [];
      return [drawingPicture({ draw, domainOf }, plain, start), domains];
    }
    if (!domains || !stated?.draw) return [domains ?? plain];
    // The `draw` of constraints takes only a solution.
    const draw = (solution: (number | undefined)[]): string => problem.draw(instance, solution as number[]);
    return [drawingPicture({ draw, takes: ({ solution }) => solution !== undefined }, domains, start)];
  }

  /** A fault in the problem's own words is shown in their place. */
  readonly describe: Describe = (variable, value) => {
    try {
      return this.problem.describe(this.instance, variable, value, this.labels);
    } catch (error) {
      return `(${messageOf(error)})`;
    }
  };

  readonly nameOf = (variable: number): string => this.labels?.[variable] ?? nameOf(this.stated ?? {}, variable);

  /** For the search tree, where `WA = red` is just `red`. */
  readonly symbolOf: Describe = (variable, value) =>
    this.problem.view?.symbolOf?.(value, this.instance) ?? this.describe(variable, value).replace(/^.* = /, '');

  /** They may be many, and a problem with a view needs them only for a name. */
  private get stated(): Constraints | undefined {
    this.built ??= this.problem.constraints?.(this.instance);
    return this.built;
  }

  /** The page keeps room for many variables where it does not know their number. `draw` gets none past the last value. */
  private withoutSpares(values: (number | undefined)[]): (number | undefined)[] {
    if (this.stated || this.problem.variables) return values;
    return values.slice(0, values.findLastIndex((value) => value !== undefined) + 1);
  }
}
