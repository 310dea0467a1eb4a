/** The server answered, and the answer was no. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

/** No other site's page can send this, so the server asks for it with every change. */
export const SAME_ORIGIN_PROOF = ['X-Requested-With', 'hotwash'] as const;

/** Like `fetch`, but a refusal rejects, with the reason that the server gave. */
export async function request(url: string, options?: RequestInit): Promise<Response> {
  const response = await (globalThis.window?.hotwashOffline?.fetch ?? fetch)(url, options);
  if (response.ok) return response;
  const problem = await response.json().catch(() => undefined);
  throw new Refused(response.status, problem?.detail ?? '');
}
