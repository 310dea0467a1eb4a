import { randomUUID } from 'node:crypto';

/** Sends a mission through the feed, one message at a time, so that a test decides when each thing happens. */
export class GameServer {
  private readonly sessionId = randomUUID();
  private sent = 0;

  constructor(private readonly site: string) {}

  async send(...messages: object[]): Promise<void> {
    const response = await fetch(`${this.site}api/session/batch`, {
      method: 'POST',
      body: JSON.stringify({
        sessionId: this.sessionId,
        messages: messages.map((message) => ({ seq: ++this.sent, ...message })),
      }),
    });
    if (!response.ok) throw new Error(`The feed answered ${response.status}: ${await response.text()}`);
  }
}

export const END = { kind: 'end', endReason: 'missionEnd' };

export function startOf(missionName: string, more: object = {}): object {
  return { kind: 'start', missionName, worldName: 'everon', captureDelay: 1, ...more };
}

export function frameOf(second: number, rows: unknown[][], more: object = {}): object {
  return { kind: 'frames', frameNum: second, ms: second * 1000, rows, ...more };
}

/** The beginning of a mission in which one player walks east. */
export function stroll(title: string, more: object = {}, player = 'Walker', seconds = 3): object[] {
  return [
    startOf(title, more),
    { kind: 'entities', entities: [{ id: 1, type: 'unit', name: player, group: player, side: 'WEST', isPlayer: 1 }] },
    ...Array.from({ length: seconds }, (_, second) => frameOf(second, [[1, 100_000 + second * 100, 100_000, 0, 90]])),
  ];
}
