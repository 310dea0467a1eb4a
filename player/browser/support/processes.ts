import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ADMIN_PASSWORD = 'the password of the admin';
const ADMIN_TOKEN = 'the-token-of-the-scripts';

const SERVER_FOLDER = fileURLToPath(new URL('../../../server', import.meta.url));
export const JAR = join(SERVER_FOLDER, 'target/hotwash.jar');
const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin/java') : 'java';

/** Without the developer's own settings, which might name a real library or a real site to upload to. */
const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(HOTWASH_|OCAP_|LISTEN_ADDR|SESSION_TIMEOUT)/.test(name)),
);

function hotwash(...command: string[]): string[] {
  if (!existsSync(JAR)) throw new Error(`${JAR} is missing. Build it with ./hotwash --version`);
  // A test's process is gone before the optimising compiler has earned its keep. The benchmark's is as users have it.
  const forTests = process.env.VITEST ? ['-XX:TieredStopAtLevel=1'] : [];
  return [`@${join(SERVER_FOLDER, 'jvm.options')}`, ...forTests, '-jar', JAR, ...command];
}

/** Resolves to what it printed. */
export async function runJava(...options: string[]): Promise<string> {
  return (await promisify(execFile)(JAVA, options, { env: ENVIRONMENT, maxBuffer: 2 ** 28 })).stdout;
}

export interface Running {
  /** What the first group of the pattern matched. */
  announced: string;
  stop(): Promise<void>;
}

/** Starts a command in an empty folder of its own, and resolves once its output matches `ready`. */
export async function start(command: string[], ready: RegExp, settings: Record<string, string> = {}): Promise<Running> {
  const options = hotwash(...command);
  const folder = mkdtempSync(join(tmpdir(), 'hotwash-browser-'));
  const child = spawn(JAVA, options, { cwd: folder, env: { ...ENVIRONMENT, ...settings } });
  const kill = () => child.kill();
  process.once('exit', kill);
  const ended = once(child, 'close').finally(() => {
    process.off('exit', kill);
    rmSync(folder, { recursive: true });
  });

  let output = '';
  const announced = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const match = ready.exec(output);
        if (match) resolve(match[1]);
      });
    }
    ended.then(() => reject(new Error(`hotwash ${command[0]} stopped:\n${output}`)), reject);
  });
  return {
    announced,
    async stop() {
      kill();
      await ended;
    },
  };
}

/** A real server with an empty library. Its `url` ends in a slash. */
export async function serve(settings: Record<string, string> = {}): Promise<{ url: string; stop(): Promise<void> }> {
  const { announced, stop } = await start(['serve'], /is listening on (\S+)\s/, {
    LISTEN_ADDR: '127.0.0.1:0',
    HOTWASH_ADMIN_PASSWORD: ADMIN_PASSWORD,
    HOTWASH_ADMIN_TOKEN: ADMIN_TOKEN,
    HOTWASH_MAP_SOURCES: 'none',
    ...settings,
  });
  return { url: `http://${announced}/`, stop };
}

/** Makes a data folder that has these maps, for `serve` to be given. */
export async function addMaps(sources: string[]): Promise<{ settings: Record<string, string>; remove(): void }> {
  const folder = mkdtempSync(join(tmpdir(), 'hotwash-maps-'));
  if (sources.length > 0) await runJava(...hotwash('maps', 'add', '--data', folder, ...sources));
  return { settings: { HOTWASH_DATA: folder }, remove: () => rmSync(folder, { recursive: true }) };
}

export async function asAdmin(url: string, options: RequestInit = {}): Promise<Response> {
  const headers = { ...options.headers, Authorization: `Bearer ${ADMIN_TOKEN}` };
  const response = await fetch(url, { ...options, headers });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response;
}

/** Resolves to the id of the one recording that a query finds, once that has the status asked for. */
export async function awaitRecording(site: string, query: Record<string, string>, status = 'ready'): Promise<string> {
  const giveUpAt = Date.now() + 120_000;
  while (Date.now() < giveUpAt) {
    const { items } = await (await asAdmin(`${site}api/recordings?${new URLSearchParams(query)}`)).json();
    if (items[0]?.status === status) return items[0].id;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`No recording with ${JSON.stringify(query)} became ${status}`);
}

/** The options of `hotwash simulate`, by name. */
export type Battle = Partial<Record<'seed' | 'units' | 'vehicles' | 'frames', number>>;

/** Records a simulated battle, and resolves to its id. */
export async function simulate(site: string, battle: Battle): Promise<string> {
  const from = new Date(Date.now() - 1000).toISOString();
  const options = Object.entries(battle).map(([name, value]) => `--${name}=${value}`);
  await runJava(...hotwash('simulate', '--to', site, ...options));
  return awaitRecording(site, { tag: 'Demo', from });
}
