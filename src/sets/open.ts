import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { UsageError, type Warn } from '../core/errors.js';
import type { NamedSet, SetInstance } from '../core/instance-set.js';
import type { SetOptions } from '../core/option.js';
import { type Problem, withCostsOf } from '../core/problem.js';
import type { Reading, Text } from '../core/reader.js';
import { didYouMean } from '../text/suggest.js';
import { plural, printable, shorten } from '../text/words.js';
import { candidatesOf, claimants } from './candidates.js';
import { chooseFormat } from './choose-format.js';
import { nameOf, withText } from './file.js';
import { commonFolder, endingsOf, type FileSet, filesIn, problemOfFile, readFiles } from './file-set.js';
import { instancesOf } from './instances.js';
import { isPasted } from './line-format.js';
import { isPresent, readNamed } from './named.js';
import { Selection } from './selection.js';
import { isBySize, resized, sizeOf, sizesAsked } from './sizes.js';
import { pastedText } from './text.js';

const NAMES_SHOWN = 12;

export interface InstanceSet extends Pick<NamedSet, 'name' | 'symmetryNote'> {
  /** The SET argument that named it. For a set of several files it is their folder, and ends with a slash. */
  ref: string;
  problem: Problem;
  /** Whether each size is a group of its own. */
  bySize: boolean;
  sizeLabel: string;
  instances: SetInstance[];
}

/** A set that has been found but not yet read. */
interface Located extends NamedSet {
  problem: Problem;
  /** Whether it is one of the problem's own. */
  isNamed?: boolean;
  /** What messages call it. */
  label: string;
  /** The name of the one instance that is asked for. */
  wanted?: string;
  read(reading: Reading): Promise<void>;
}

/**
 * Reads what `ref` stands for: a set's name, `name/instance`, a file, a folder, a pasted instance, or `-` for standard
 * input. It belongs to one of these problems.
 */
export async function openSet(ref: string, problems: Problem[], options: SetOptions, warn: Warn): Promise<InstanceSet> {
  const kind = kindOfPath(ref);
  const named = locateNamed(ref, problems, options);
  // A name that is no format's is refused, whether or not this set has a use for it.
  if (options.as !== undefined) await candidatesOf(problems, options);
  if (named && named.wanted === undefined && isPresent(named, named.problem)) {
    if (kind === 'file' || (kind === 'folder' && (await filesIn(ref, problems, () => {})))) {
      warn(`"${ref}" is taken as the set of that name. For the ${kind}, write ./${ref}`);
    }
    return collect(ref, named, options, warn);
  }
  const files = await locateFiles(ref, problems, warn);
  if (files) return openFiles(files, options, warn);
  if (named && kind !== 'file') return collect(ref, named, options, warn);

  const collectText = async (name: string, text: Text): Promise<InstanceSet> =>
    collect(ref, { name, label: text.label, ...(await chooseFormat(text, problems, options)) }, options, warn);
  if (ref === '-') return withText(ref, (text) => collectText('stdin', text));
  if (kind === 'file') return withText(ref, (text) => collectText(nameOf(ref), text));
  if (kind === 'folder') throw new UsageError(`${printable(ref)} is a folder. Name the files in it.`);
  if (claimants(problems).some((problem) => isPasted(ref, problem))) {
    return collectText('pasted', pastedText(ref));
  }
  const names = problems.flatMap(({ sets }) => sets.map(({ name }) => name));
  const absent = `No such file or set: "${shorten(printable(ref), 200)}".`;
  const advice = didYouMean(ref.split('/')[0], names) || (problems.length === 1 ? choiceOf(names) : '');
  throw advice ? new UsageError(absent + advice) : new UsageError(absent, { do: 'list' });
}

/** One of the problems' own sets, whatever file has the same name. */
export async function openNamed(
  name: string,
  problems: Problem[],
  options: SetOptions,
  warn: Warn = () => {},
): Promise<InstanceSet> {
  const named = locateNamed(name, problems, options);
  if (!named) throw new UsageError(`No such set: "${printable(name)}".`);
  return collect(name, named, options, warn);
}

/** The arguments as sets are made of them: files that hold one instance each are gathered, where the first stands. */
export function gatherFiles(refs: string[], problems: Problem[]): (string | FileSet)[] {
  const gathered = new Map<string | Problem, string[]>();
  for (const ref of new Set(refs)) {
    const key = (kindOfPath(ref) === 'file' && problemOfFile(ref, problems)) || ref;
    gathered.set(key, [...(gathered.get(key) ?? []), ref]);
  }
  return [...gathered].map(([key, paths]) =>
    typeof key === 'string' ? key : { problem: key, folder: commonFolder(paths), paths },
  );
}

export function openFiles(files: FileSet, options: SetOptions, warn: Warn): Promise<InstanceSet> {
  const { problem, folder, paths } = files;
  const isLone = paths.length === 1;
  const ref = isLone ? paths[0] : folder.replace(/[/\\]*$/, '/');
  const name = isLone ? nameOf(ref) : printable(basename(resolve(folder)) || ref);
  const read = (reading: Reading): Promise<void> => readFiles(files, reading, options);
  return collect(ref, { name, problem, label: printable(ref), read }, options, warn);
}

/** A folder of files that hold one instance each, or one such file. As `folder/instance`, that has no extension. */
async function locateFiles(ref: string, problems: Problem[], warn: Warn): Promise<FileSet | undefined> {
  const kind = kindOfPath(ref);
  if (kind === 'folder') return filesIn(ref, problems, warn);
  const endings = kind ? [''] : problems.flatMap(endingsOf);
  const path = endings.map((ending) => ref + ending).find((path) => kindOfPath(path) === 'file');
  const problem = path && problemOfFile(path, problems);
  return problem ? { problem, folder: commonFolder([path]), paths: [path] } : undefined;
}

/** `name/instance`. In a set that is split by size, several instances may share that, so their size follows. */
export function titleOf({ name, bySize, sizeLabel, problem }: InstanceSet, instance: SetInstance): string {
  const title = name === instance.name ? name : `${name}/${instance.name}`;
  const size = bySize ? String(sizeOf(instance, problem)) : undefined;
  return size === undefined || size === instance.name ? title : `${title} (${sizeLabel} = ${size})`;
}

function choiceOf(names: string[]): string {
  return names.length > 0 ? ` The sets are ${names.map(printable).join(', ')}.` : ' The problem has no sets.';
}

function locateNamed(ref: string, problems: Problem[], options: SetOptions): Located | undefined {
  const [name, ...rest] = ref.split('/');
  const problem = problems.find(({ sets }) => sets.some((set) => set.name === name));
  const set = problem?.sets.find((set) => set.name === name);
  if (!problem || !set) return undefined;
  const wanted = rest.length > 0 ? rest.join('/') : undefined;
  // In a set that is made by size, `queens/40` and `growing/40-2` name their size.
  const size = /^(\d{1,6})(-\d+)?$/.exec(wanted ?? '')?.[1];
  const sized = size === undefined ? options : { ...options, [problem.sizing.option]: [Number(size)] };
  return {
    ...set,
    problem,
    isNamed: true,
    label: name,
    wanted,
    read: (reading) => readNamed(set, problem, reading, sized),
  };
}

function kindOfPath(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch (error) {
    // What cannot be looked at is left for opening to explain. A pasted instance fails in other ways: too long, say.
    return (error as NodeJS.ErrnoException).code === 'EACCES' ? 'file' : undefined;
  }
}

async function collect(ref: string, set: Located, options: SetOptions, warn: Warn): Promise<InstanceSet> {
  const { problem, name, label, wanted, symmetryNote, sizeLabel = problem.sizing.label } = set;
  const selection = new Selection(label, options, warn, {
    wanted,
    isPerSize: sizesAsked(problem, options) !== undefined,
  });
  await set.read(selection);
  const kept = selection.finish(problem);
  if (kept.length === 0) {
    const advice = didYouMean(wanted ?? '', selection.names) || contentsOf(selection, problem.noun);
    throw new UsageError(`${label} has no ${problem.noun} "${printable(wanted ?? '')}".${advice}`);
  }
  // The tests vouch for the answers of the package's own sets, so those need no one to blame.
  const source = set.isNamed && !problem.file ? undefined : set.make ? `the set ${label}` : label;
  const asRead = instancesOf(kept, problem, { known: set.known, source }, (message) => warn(`${label}: ${message}`));
  const instances = set.sizes ? asRead : resized(asRead, problem, options, warn);
  const bySize = isBySize(instances, problem, options);
  return { ref, name, problem: withCostsOf(problem, instances[0].input), bySize, sizeLabel, symmetryNote, instances };
}

function contentsOf({ seen, names }: Selection, noun: string): string {
  const shown = names.slice(0, NAMES_SHOWN).map(printable);
  const list = shown.length > 0 ? `: ${shown.join(', ')}` : ', numbered from 1';
  return ` It has ${plural(seen, noun)}${list}${names.length > NAMES_SHOWN ? ', …' : '.'}`;
}
