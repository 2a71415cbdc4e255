// `--param`: the settings of a tunable solver, each of which runs as a solver of its own.
import { messageOf } from './errors.js';

export type ParamValue = string | number | boolean;
/** A value for each parameter. */
export type Setting = Record<string, ParamValue>;
/** The values to try for each parameter. */
export type Params = Record<string, ParamValue[]>;

/** Every combination. The last parameter changes fastest, and with no parameters there is one empty setting. */
export function settingsOf(params: Params): Setting[] {
  return Object.entries(params).reduce<Setting[]>(
    (settings, [name, values]) => settings.flatMap((setting) => values.map((value) => ({ ...setting, [name]: value }))),
    [{}],
  );
}

/** The fewest values whose combinations include these settings. */
export function paramsCovering(settings: Setting[]): Params {
  const names = new Set(settings.flatMap(Object.keys));
  const valuesOf = (name: string): Params[string] => [...new Set(settings.flatMap((setting) => setting[name] ?? []))];
  return Object.fromEntries([...names].map((name) => [name, valuesOf(name)]));
}

/** As they are written on a command line. */
export function paramWords(params: Params): string[] {
  return Object.entries(params).flatMap(([name, values]) => ['--param', `${name}=${values.join()}`]);
}

/** What follows a solver's name: `[k=2][order=up]`. */
export function suffixOf(setting: Setting = {}): string {
  return Object.entries(setting)
    .map(([name, value]) => `[${name}=${value}]`)
    .join('');
}

/** A solver is given as it is, or as a function that makes it from a setting. `what` is what a message calls it. */
export function solverFrom<Solver>(
  given: Solver | ((setting: Setting) => Solver),
  what: string,
  setting?: Setting,
): Solver {
  try {
    return typeof given === 'function' ? (given as (setting: Setting) => Solver)({ ...setting }) : given;
  } catch (error) {
    const params = setting ? suffixOf(setting) : 'no --param';
    throw new Error(`${what} is a function, which threw "${messageOf(error)}" for ${params}`);
  }
}

/** The names that such a function looks up in its setting. */
export function paramsRead(makeSolver: (setting: Setting) => unknown, setting: Setting): string[] {
  const names: string[] = [];
  const get = (target: Setting, name: string | symbol): unknown => {
    if (typeof name === 'string') names.push(name);
    return Reflect.get(target, name);
  };
  try {
    makeSolver(new Proxy({ ...setting }, { get }));
    return names;
  } catch {
    // It took the plain setting, and may be one that clones it, which a proxy does not allow.
    return [];
  }
}
