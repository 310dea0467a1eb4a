import { t } from '../messages/t';
import { siteUrl } from './navigation';
import { request, SAME_ORIGIN_PROOF } from './request';

/** As a recording names them. */
export interface WorldName {
  world: string;
  game: string;
}

/** A terrain that may be the world. Its box is what its picture shows. */
export interface Candidate {
  name: string;
  title: string;
  host: string;
  credit: string;
  bounds: [number, number, number, number];
  box?: [number, number, number, number];
}

export interface MapFetch extends WorldName {
  state: 'waiting' | 'fetching' | 'done' | 'missed' | 'unsure' | 'failed';
  share: number;
  found: { host: string; name: string; credit: string; parts: string[] }[];
  candidates: Candidate[];
  problem: string;
  retryAt?: string;
}

export interface MapFetches {
  automatic: boolean;
  /** None where fetching is switched off. */
  hosts: string[];
  fetches: MapFetch[];
}

export const MAP_FETCHES = 'api/map-fetches';

export function fetchUrl({ world, game }: WorldName, rest = '', query: Record<string, string> = {}): string {
  const name = encodeURIComponent(world.replace(/[/\\]/g, ':'));
  return siteUrl(`${MAP_FETCHES}/${name}${rest}?${new URLSearchParams({ game, ...query })}`);
}

async function send(method: string, url: string, body?: object): Promise<MapFetches> {
  const headers = new Headers([[...SAME_ORIGIN_PROOF], ['Content-Type', 'application/json']]);
  return (await request(url, { method, headers, body: body && JSON.stringify(body) })).json();
}

export const readFetches = () => send('GET', siteUrl(MAP_FETCHES));
export const setAutomatic = (automatic: boolean) => send('PUT', siteUrl(MAP_FETCHES), { automatic });
export const stopFetch = (world: WorldName) => send('DELETE', fetchUrl(world));

/** `as` is the hosts' name for the world, and `recording` the one whose ground comes first. */
export const askForMap = (world: WorldName, query: { as?: string; recording?: string } = {}) =>
  send('POST', fetchUrl(world, '', query));

export const fetchOf = (all: MapFetches | undefined, { world, game }: WorldName) =>
  all?.fetches.find((each) => each.world === world && each.game === game);

export const isUnderWay = (fetch?: MapFetch) => fetch?.state === 'waiting' || fetch?.state === 'fetching';

/** Where it stands, as a sentence. */
export function describeFetch({ state, problem, retryAt }: MapFetch): string {
  return t(`mapFetch.state.${state}`, { problem, retries: String(retryAt !== undefined) });
}
