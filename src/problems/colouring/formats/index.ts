import type { Format } from '../../../core/reader.js';
import { adjacency } from './adjacency.js';
import { dimacs } from './dimacs.js';
import { dot } from './dot.js';
import { edges } from './edges.js';
import { groups } from './groups.js';
import { json } from './json.js';
import { matrix } from './matrix.js';
import { metis } from './metis.js';
import { oneLine } from './one-line.js';

export const FORMATS: Format[] = [oneLine, edges, dimacs, adjacency, matrix, metis, json, dot, groups];
