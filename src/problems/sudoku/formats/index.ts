import type { Format } from '../../../core/reader.js';
import { hodoku } from './hodoku.js';
import { json, jsonLines } from './json.js';
import { table } from './table.js';
import { plainText } from './text.js';

export const FORMATS: Format[] = [hodoku, jsonLines, json, table, plainText];
