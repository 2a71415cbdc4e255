import type { Format, UnreadFormat } from '../../../core/reader.js';
import { adjacency } from './adjacency.js';
import { dimacs } from './dimacs.js';
import { dot } from './dot.js';
import { edges } from './edges.js';
import { groups } from './groups.js';
import { json } from './json.js';
import { matrix } from './matrix.js';
import { metis } from './metis.js';
import { oneLine } from './one-line.js';
import { UNREAD } from './unread.js';

const SIGNED = [oneLine, dimacs, dot, json];
const PLAIN = [matrix, metis, adjacency, edges, groups];

export const FORMATS: (Format | UnreadFormat)[] = [...SIGNED, ...PLAIN, ...UNREAD];
