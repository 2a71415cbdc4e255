import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { download as downloadSet } from '../../src/sets/download.js';
import { isPresent } from '../../src/sets/named.js';
import { folder, open, PUZZLE } from './read.js';

const download = (name, origin, warn?) => downloadSet({ name, origin }, {}, warn);

const content = `${PUZZLE}\n`;
const sha256 = createHash('sha256').update(content).digest('hex');
const origin = (path) => ({ repository: 'owner/name', commit: 'c0ffee', path, sha256, licence: 'MIT' });

let cache = '';
let requests = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  const file = request.url.split('/').at(-1);
  if (file === 'good') response.end(content);
  else if (file === 'changed') response.end(`${content}\n`);
  else if (file === 'huge') response.end(Buffer.alloc(17_000_000));
  else if (file === 'cut') response.writeHead(200, { 'content-length': 82 }).write('53', () => response.destroy());
  else response.writeHead(404).end();
});

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close().closeAllConnections());
beforeEach(() => {
  requests = [];
  for (const name of Object.keys(process.env)) if (/^(https?|no)_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  cache = mkdtempSync(join(folder, 'cache-'));
  vi.stubEnv('BENCH_CACHE_DIR', cache);
  vi.stubEnv('BENCH_DOWNLOAD_URL', `http://127.0.0.1:${server.address().port}/`);
});

test('fetches the pinned file once, and the set then opens by name', async () => {
  expect((await download('top95', origin('data/good'))).wasPresent).toBe(false);
  expect((await download('top95', origin('data/good'))).wasPresent).toBe(true);
  expect(requests).toEqual(['/owner/name/c0ffee/data/good']);
  expect(readdirSync(cache)).toEqual(['top95.txt']);
  expect((await open('top95')).inputs).toEqual([PUZZLE]);
});

test('moves a copy that has changed aside', async () => {
  writeFileSync(join(cache, 'top95.txt'), 'edited');
  const warnings = [];
  const { path } = await download('top95', origin('good'), (message) => warnings.push(message));
  expect(readFileSync(path, 'utf8')).toBe(content);
  expect(readFileSync(warnings[0].split('kept as ')[1], 'utf8')).toBe('edited');
});

test.each([
  ['changed', 'sha256'],
  ['missing', '404'],
  ['huge', 'far more'],
  ['cut', 'Cannot download top95'],
])('a %s file leaves nothing behind', async (path, message) => {
  await expect(download('top95', origin(path))).rejects.toThrow(message);
  expect(readdirSync(cache)).toEqual([]);
});

describe('a set with a file for each instance', () => {
  const ofFiles = (...files) => ({
    ...origin('data'),
    files,
    sha256: createHash('sha256').update(`${content}${content}\n`).digest('hex'),
  });

  test('is fetched once into a folder, and again if a file is lost', async () => {
    const { path } = await download('pair', ofFiles('good', 'changed'));
    expect((await download('pair', ofFiles('good', 'changed'))).wasPresent).toBe(true);
    expect(requests.toSorted()).toEqual(['/owner/name/c0ffee/data/changed', '/owner/name/c0ffee/data/good']);
    expect(readFileSync(join(path, 'changed'), 'utf8')).toBe(`${content}\n`);

    rmSync(join(path, 'good'));
    expect(isPresent({ name: 'pair', origin: ofFiles('good', 'changed') }, {})).toBe(false);
    await download('pair', ofFiles('good', 'changed'));
    expect(readdirSync(path)).toEqual(['changed', 'good']);
  });

  test.each([
    [['good', 'missing'], 'data/missing: the server answered 404'],
    [['changed', 'good'], 'sha256'],
  ])('is not saved in part: %j', async (files, message) => {
    await expect(download('pair', ofFiles(...files))).rejects.toThrow(message);
    expect(readdirSync(cache)).toEqual([]);
  });
});

test('names a cache folder that cannot be written', async () => {
  writeFileSync(join(cache, 'file'), '');
  vi.stubEnv('BENCH_CACHE_DIR', join(cache, 'file'));
  await expect(download('top95', origin('good'))).rejects.toThrow('BENCH_CACHE_DIR');
});

describe('behind a proxy', () => {
  let tunnels = [];
  const proxy = createServer().on('connect', ({ url, headers }, socket) => {
    tunnels.push(url);
    if (headers['proxy-authorization'] !== `Basic ${btoa('ada:p@ss')}`) return socket.end('HTTP/1.1 407 Who?\r\n\r\n');
    const onward = connect(server.address().port, '127.0.0.1');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    for (const end of [socket, onward]) end.on('error', () => {});
    socket.pipe(onward).pipe(socket);
  });
  const hostOf = (listener) => `127.0.0.1:${listener.address().port}`;

  beforeAll(() => once(proxy.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => proxy.close().closeAllConnections());
  beforeEach(() => {
    tunnels = [];
  });

  test('the set comes through it, with the password of its address', async () => {
    vi.stubEnv('http_proxy', `http://ada:p%40ss@${hostOf(proxy)}`);
    expect(readFileSync((await download('top95', origin('good'))).path, 'utf8')).toBe(content);
    expect(tunnels).toEqual([hostOf(server)]);
  });

  test('HTTPS_PROXY serves an https address, and its refusal is told without the password', async () => {
    vi.stubEnv('HTTPS_PROXY', `http://ada:secret@${hostOf(proxy)}`);
    vi.stubEnv('BENCH_DOWNLOAD_URL', `https://${hostOf(server)}`);
    const { message } = await download('top95', origin('good')).catch((error) => error);
    expect(message).toMatch(/Proxy.*407/);
    expect(message).not.toContain('secret');
    expect(tunnels).toEqual([hostOf(server)]);
  });

  test('NO_PROXY goes round it', async () => {
    vi.stubEnv('HTTP_PROXY', `http://${hostOf(proxy)}`);
    vi.stubEnv('NO_PROXY', '127.0.0.1');
    await download('top95', origin('good'));
    expect([tunnels.length, requests.length]).toEqual([0, 1]);
  });

  test.each(['127.0.0.1', 'localhost'])('an address without http:// is named as the fault: %s', async (host) => {
    vi.stubEnv('HTTPS_PROXY', `${host}:${proxy.address().port}`);
    await expect(download('top95', origin('good'))).rejects.toThrow('HTTPS_PROXY and HTTP_PROXY must be');
  });
});
