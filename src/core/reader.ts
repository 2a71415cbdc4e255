import type { SetInstance } from './instance-set.js';
import type { OwnOption, SetOptions } from './option.js';

/** A file, standard input or a pasted argument. It can be read once. */
export interface Text {
  /** What messages call it. */
  label: string;
  /** Whether it was typed or pasted, and is no file. */
  isPasted?: boolean;
  /** A file's, in small letters: `.col`. */
  extension?: string;
  /** Its first few hundred lines. */
  opening: string;
  /** All of it, the opening included. */
  chunks: AsyncIterable<string> | Iterable<string>;
  /** Once all is read: whether a piece with bytes that were not UTF-8 stands for the same bytes wherever it comes. */
  isSure?(piece: string): boolean;
}

/** How a problem's instances are written down, beyond an instance a line and the problem's `read`. */
export interface Files {
  /** Loaded only when a text is read. They are tried in this order, so the strictest come first. */
  formats?(): Promise<(Format | UnreadFormat)[]>;
  /** Whether an argument that names no set or file is meant as an instance, be it a damaged one. */
  isPasted?(argument: string): boolean;
  /** A file with this extension holds one instance, so several such files, or a folder of them, make one set. */
  extension?: string;
  /** Whether other problems' files have that extension too. It then counts only where this problem is named. */
  isExtensionShared?: boolean;
  /** By name, those that its formats and its generator take. */
  options?: Record<string, OwnOption>;
  generator?: Generator;
}

/** Makes instances from a seed, for the command `generate`. */
export interface Generator {
  /** A line about each kind, by its name. */
  kinds: Record<string, string>;
  /** Throws if that kind cannot be made with these options. */
  open(kind: string, options: SetOptions): Promise<Generated>;
}

export interface Generated {
  /** The options that the lines depend on, with their defaults filled in. */
  options: SetOptions;
  /** What the lines hold, for a comment above them. */
  about: string;
  /** Positions count from 1. */
  line(position: number): string;
}

/** What shows that a text has a format. */
export interface Signs {
  /** In small letters. */
  extensions?: string[];
  hasSignature?(text: Text): boolean | Promise<boolean>;
}

/**
 * One way to write instances down. It accounts for every line and field of a text, or declines it. One without a
 * signature is tried on any text that shows no sign of a format, and is a plain form if a text can prove it.
 */
export interface Format extends Signs {
  /** For `--as`. */
  name: string;
  /** For messages: `a list of edges`. */
  about: string;
  /** Whether it must see all of a text. Any other is tried on the opening, and then reads the text as a stream. */
  isWhole?: boolean;
  /** An option that it cannot do without, and the sentence that asks for it. */
  needs?: { option: string; request: string };
  /**
   * Declines by throwing a Misfit, or by finding no instance. Resolves to whether the text proves this reading. One that
   * could as well mean something else is read this way only under `--as` or an extension.
   */
  read(text: Text, reading: Reading, options: SetOptions): Promise<boolean>;
}

/** A format that people have and that is not read. It is refused by name, so that no plain form misreads it. */
export interface UnreadFormat extends Signs {
  /** `a graph in GML`. */
  about: string;
  /** What to do, as a sentence. */
  wayOut: string;
}

/** Why a format declines a text. The message has no full stop. */
export class Misfit extends Error {
  constructor(
    /** The first line that does not fit, if one is to blame. */
    readonly line: number | undefined,
    message: string,
    /** Whether the text is plainly meant in this format, so that its problem's later formats are not tried. */
    readonly isFinal = false,
  ) {
    super(message);
  }
}

/** Takes what a format finds, in order. */
export interface Reading {
  /** True once no more is wanted. */
  readonly done: boolean;
  add(instance: ReadInstance): void;
  /** Stands for one instance that cannot be read. The message says where and why. */
  damaged(message: string): void;
  warn(message: string): void;
}

/** An instance as its file has it. */
export interface ReadInstance extends Omit<SetInstance, 'name'> {
  name?: string;
  /** The solution that the file gives, in its one-line form, not yet verified. */
  solution?: string;
  /** The line that gives its count. */
  line?: number;
}
