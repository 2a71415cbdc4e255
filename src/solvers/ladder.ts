/** The textbook variants, which differ by one idea each. A parent comes before its variants. */
export const LADDER = ['naive', 'boolean', 'mrv', 'bitmask', 'stack', 'bitmask-mrv'];
