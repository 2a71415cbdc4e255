import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { UsageError, type Warn } from '../core/errors.js';
import type { NamedSet, Origin } from '../core/instance-set.js';
import type { Problem } from '../core/problem.js';
import { causeOf, makeFolder, writeWhole } from '../system/files.js';
import { filesOf, pathOf } from './named.js';

const DEFAULT_SERVER = 'https://raw.githubusercontent.com';
/** Four times the largest set. */
const MAX_BYTES = 16_000_000;
const TIMEOUT_MS = 300_000;
/** For a set with a file for each instance. */
const CONNECTIONS = 6;

const sha256Of = (files: Uint8Array[]): string => createHash('sha256').update(Buffer.concat(files)).digest('hex');

/** Brings a public set into the cache, unless it is there and intact. Nothing is written until all of it is checked. */
export async function download(
  set: NamedSet & { origin: Origin },
  problem: Problem,
  warn: Warn,
): Promise<{ path: string; wasPresent: boolean }> {
  const [{ name, origin }, path, files] = [set, pathOf(set, problem), filesOf(set, problem)];
  if (isIntact(files, origin)) return { path, wasPresent: true };

  const source = urlOf(origin);
  const urls = origin.files?.map((file) => new URL(`${source}/${file}`)) ?? [source];
  const failure = (url: URL, cause: string): UsageError =>
    new UsageError(`Cannot download ${name} from ${url}: ${cause}. Nothing was saved.`);
  const dispatcher = proxyAgent();
  const fetchOne = (url: URL): Promise<Buffer> =>
    fetchBytes(url, dispatcher).catch((error: Error) => {
      throw failure(url, causeOf(innermost(error)) || 'no connection');
    });
  const contents = await Promise.all(urls.map(fetchOne)).finally(() => dispatcher.destroy());
  if (sha256Of(contents) !== origin.sha256) throw failure(source, 'its sha256 is not that of the published set');
  for (const [index, file] of files.entries()) await save(file, contents[index], warn);
  return { path, wasPresent: false };
}

function isIntact(files: string[], origin: Origin): boolean {
  try {
    return sha256Of(files.map((file) => readFileSync(file))) === origin.sha256;
  } catch {
    return false;
  }
}

function urlOf({ repository, commit, path }: Origin): URL {
  const server = (process.env.BENCH_DOWNLOAD_URL || DEFAULT_SERVER).replace(/\/+$/, '');
  const address = `${server}/${repository}/${commit}/${path}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new UsageError('BENCH_DOWNLOAD_URL must start with http:// or https://, and hold no user name or password.');
  }
  return url;
}

/** Follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own `fetch` ignores. */
function proxyAgent(): EnvHttpProxyAgent {
  try {
    return new EnvHttpProxyAgent({ connections: CONNECTIONS });
  } catch {
    throw new UsageError('HTTPS_PROXY and HTTP_PROXY must be addresses such as http://proxy.example.edu:3128.');
  }
}

function innermost(error: Error): Error {
  return error.cause instanceof Error ? innermost(error.cause) : error;
}

async function fetchBytes(url: URL, dispatcher: EnvHttpProxyAgent): Promise<Buffer> {
  const response = await fetch(url, { dispatcher, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_BYTES) throw new Error('the server sent far more than the set holds');
  }
  return Buffer.concat(chunks);
}

/** What was downloaded is always intact, so a file that differs holds someone's own work. */
async function save(path: string, bytes: Uint8Array, warn: Warn): Promise<void> {
  try {
    makeFolder(dirname(path));
    if (existsSync(path) && !readFileSync(path).equals(bytes)) {
      const kept = `${path}.${Date.now()}.old`;
      renameSync(path, kept);
      warn(`${path} was not the published file. It is kept as ${kept}`);
    }
    await writeWhole(path, (draft) => writeFileSync(draft, bytes));
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${causeOf(error)}. BENCH_CACHE_DIR names another folder.`);
  }
}
