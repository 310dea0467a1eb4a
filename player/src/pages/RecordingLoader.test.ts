import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { LiveMessage } from '../live/messages';
import { goldenSource } from '../testing/golden';
import { blockOf } from '../testing/missions';
import { RecordingLoader } from './RecordingLoader';

vi.mock('../site/navigation', () => ({ siteUrl: (path: string) => `https://unit.example/aar/${path}` }));

class FakeSocket {
  static opened: FakeSocket[] = [];
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;
  close = vi.fn();

  constructor(readonly url: string) {
    FakeSocket.opened.push(this);
  }

  deliver(message: LiveMessage): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

let answer: () => Response;
let loader: RecordingLoader;

const stateUpTo = (frame: number): LiveMessage => ({
  type: 'state',
  manifest: { format: 'hotwash-recording', blocks: { tracks: [blockOf('tracks/live', frame)] } },
});

async function socket(index: number): Promise<FakeSocket> {
  await vi.waitUntil(() => FakeSocket.opened[index], { timeout: 30_000 });
  return FakeSocket.opened[index];
}

beforeEach(async () => {
  vi.useFakeTimers();
  FakeSocket.opened = [];
  answer = () => Response.json({ status: 'live' });
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('fetch', async (url: string) => {
    const entry = new URL(url).pathname.split('/package/')[1];
    return entry ? new Response(Buffer.from(await goldenSource('v1-edges').read(entry))) : answer();
  });
  loader = new RecordingLoader('abc');
  loader.start();
  (await socket(0)).deliver(stateUpTo(5));
});

afterEach(() => {
  loader.stop();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('reconnects after a drop, and keeps the same recording', async () => {
  const recording = loader.recording.value;
  FakeSocket.opened[0].onclose?.();
  const second = await socket(1);
  expect([second.url, loader.status.value]).toEqual(['wss://unit.example/aar/api/recordings/abc/live', 'reconnecting']);
  second.deliver(stateUpTo(9));
  expect([loader.status.value, recording?.span.value.toMs]).toEqual(['live', 9000]);
});

it('gives up on a line that has gone silent, but not while pings come', async () => {
  const [first] = FakeSocket.opened;
  await vi.advanceTimersByTimeAsync(30_000);
  first.deliver({ type: 'ping' });
  await vi.advanceTimersByTimeAsync(30_000);
  expect(first.close).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(first.close).toHaveBeenCalled();
});

it.each([
  ['is told', (first: FakeSocket) => first.deliver({ type: 'ended' })],
  ['was offline', (first: FakeSocket) => first.onclose?.()],
])('carries on with the package if it %s when the mission ends', async (_, end) => {
  const recording = loader.recording.value;
  answer = () => Response.json({ status: 'ready', revision: 1 });
  end(FakeSocket.opened[0]);
  await vi.waitUntil(() => loader.status.value === 'ready', { timeout: 30_000 });
  expect(recording?.span.value.toMs).toBe(137_007);
});

it('stops when the viewer is no longer let in', async () => {
  answer = () => Response.json({ detail: 'Admins only' }, { status: 403 });
  FakeSocket.opened[0].onclose?.();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(loader.failure.value).toMatchObject({ status: 403, message: 'Admins only' });
  expect(FakeSocket.opened).toHaveLength(1);
});
