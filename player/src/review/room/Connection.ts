import { fetchDetails, recordingUrl } from '../../site/recordings';
import { Refused } from '../../site/request';
import type { ClientMessage, ServerMessage } from './messages';

const REFUSED = 4000;
/** The server pings every 10 s. */
const SILENCE_MS = 25_000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

export interface Listener {
  hello(): ClientMessage;
  onMessage(message: ServerMessage): void;
  onLost(): void;
  /** It will not connect again. */
  onRefused(reason: string): void;
}

/** A socket to a recording's rooms, which connects again whenever it is lost. */
export class Connection {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  private closed = false;

  constructor(
    private readonly recordingId: string,
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  private connect(): void {
    const socket = new WebSocket(recordingUrl(this.recordingId, '/room').replace(/^http/, 'ws'));
    let opened = false;
    this.socket = socket;
    this.after(SILENCE_MS, () => this.lose());
    socket.onopen = () => {
      opened = true;
      this.send(this.listener.hello());
    };
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      this.retryMs = FIRST_RETRY_MS;
      this.after(SILENCE_MS, () => this.lose());
      if (message.type === 'ping') this.send({ type: 'pong' });
      else this.listener.onMessage(message);
    };
    socket.onclose = ({ code, reason }) => {
      if (code === REFUSED) this.giveUp(reason);
      else this.lose();
      if (!opened) this.findOutWhy();
    };
  }

  /** A browser is not told why a socket was refused, but an ordinary request is. */
  private findOutWhy(): void {
    fetchDetails(this.recordingId).catch((error) => {
      if (error instanceof Refused && error.message && error.status < 500) this.giveUp(error.message);
    });
  }

  private lose(): void {
    this.hangUp();
    // Spread out, so that a whole room does not come back in the same instant.
    this.after(this.retryMs * (0.5 + Math.random()), () => this.connect());
    this.retryMs = Math.min(2 * this.retryMs, SLOWEST_RETRY_MS);
    this.listener.onLost();
  }

  private giveUp(reason: string): void {
    if (this.closed) return;
    this.close();
    this.listener.onRefused(reason);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  private after(ms: number, run: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(run, ms);
  }
}
