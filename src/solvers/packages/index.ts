import backjump from './backjump.js';
import forward from './forward.js';
import learning from './learning.js';
import mrv from './mrv.js';
import naive from './naive.js';
import type { PackagesSolver } from './project.js';

/** Each is the parent of the next. */
export const packagesSolvers: PackagesSolver[] = [naive, forward, mrv, backjump, learning];
