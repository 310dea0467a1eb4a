import type { LiveMessage } from './messages';

/** The server pings after 15 s of silence, so two missed pings mean that the line is dead. */
const SILENCE_MS = 35_000;

/**
 * Hands over a live stream's messages until it stops, for whatever reason, or is aborted.
 * Resolves to whether the mission was said to have ended.
 */
export function listen(url: string, abort: AbortSignal, onMessage: (message: LiveMessage) => void): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(url.replace(/^http/, 'ws'));
    const hangUp = () => finish(false);
    let watchdog = setTimeout(hangUp, SILENCE_MS);

    function finish(ended: boolean) {
      clearTimeout(watchdog);
      abort.removeEventListener('abort', hangUp);
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
      resolve(ended);
    }

    abort.addEventListener('abort', hangUp);
    socket.onclose = hangUp;
    socket.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      try {
        const message: LiveMessage = JSON.parse(data);
        if (message.type === 'ended') finish(true);
        else onMessage(message);
      } catch (error) {
        reject(error);
        hangUp();
      }
    };
  });
}
