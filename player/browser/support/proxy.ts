import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';

export interface ReverseProxy {
  /** The site's root as the proxy shows it. */
  url: string;
  /** What was asked for outside the prefix. */
  strays: string[];
  /** Cuts the WebSockets that are open, as a lost connection would. */
  cutSockets(): void;
  stop(): void;
}

/** Shows a site under a prefix. It passes paths on whole or, as many proxies do, without the prefix. */
export async function startProxy(site: string, prefix: string, { strips }: { strips: boolean }): Promise<ReverseProxy> {
  const { hostname: host, port } = new URL(site);
  const strays: string[] = [];
  const sockets = new Set<Socket>();
  const inner = (path = '') => (strips ? path.slice(prefix.length) : path);

  const server = createServer((asked, answer) => {
    if (!asked.url?.startsWith(`${prefix}/`)) {
      strays.push(asked.url ?? '');
      answer.writeHead(404).end();
      return;
    }
    const onward = request({ host, port, method: asked.method, path: inner(asked.url), headers: asked.headers });
    onward.on('response', (reply) => reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers)));
    asked.pipe(onward).on('error', () => answer.destroy());
  });

  server.on('upgrade', (asked, browser: Socket) => {
    const onward = connect(Number(port), host);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${inner(asked.url)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    browser.pipe(onward).pipe(browser);
    for (const socket of [browser, onward]) sockets.add(socket.on('error', cutSockets));
  });

  function cutSockets() {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}/`,
    strays,
    cutSockets,
    stop() {
      cutSockets();
      server.close().closeAllConnections();
    },
  };
}
