// `--param`: the settings of a tunable solver, each of which runs as a solver of its own.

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

/** A module exports a solver, or a function that makes one from a setting. */
export function solverFrom<Solver>(exported: Solver | ((setting: Setting) => Solver), setting: Setting = {}): Solver {
  return typeof exported === 'function' ? (exported as (setting: Setting) => Solver)({ ...setting }) : exported;
}
