export const PAGE_SIZE = 25;

export const SORTS = ['date', 'title', 'world', 'duration', 'players', 'kills', 'size'] as const;

const FILTERS = ['q', 'world', 'game', 'server', 'tag', 'player', 'from', 'to'] as const;
const KEYS = [...FILTERS, 'sort', 'order', 'page'] as const;

/** Which recordings are listed and how, as the address says it. Empty text is the default. */
export type Listing = Record<(typeof KEYS)[number], string>;

/** What is malformed is left out, so that a damaged link still shows a list. */
export function parseListing(search: string): Listing {
  const given = new URLSearchParams(search);
  const listing = Object.fromEntries(KEYS.map((key) => [key, given.get(key) ?? ''])) as Listing;
  if (!SORTS.some((sort) => sort === listing.sort)) listing.sort = '';
  if (!/^(asc|desc)$/.test(listing.order)) listing.order = '';
  if (!/^[1-9]\d{0,5}$/.test(listing.page)) listing.page = '';
  for (const key of ['from', 'to'] as const) if (!startOfDay(listing[key])) listing[key] = '';
  return listing;
}

function queryString(values: Record<string, string>): string {
  const text = new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
  return text && `?${text}`;
}

/** The query string after a change. Any change but of the page goes back to the first. */
export function formatListing(listing: Listing, change: Partial<Listing>): string {
  const changed = { ...listing, page: '', ...change };
  return queryString({ ...changed, page: changed.page === '1' ? '' : changed.page });
}

export function isFiltered(listing: Listing): boolean {
  return FILTERS.some((key) => listing[key]);
}

export function isAscending({ sort, order }: Listing): boolean {
  return order ? order === 'asc' : sort === 'title' || sort === 'world';
}

export function pageOf({ page }: Listing): number {
  return Number(page || 1);
}

/** Days are the viewer's own, as the list shows them, where the server would take a bare date as UTC. */
function startOfDay(day: string, daysLater = 0): string {
  const date = new Date(`${day}T00:00`);
  if (!/^[1-8]\d{3}-\d\d-\d\d$/.test(day) || Number.isNaN(date.getTime())) return '';
  date.setDate(date.getDate() + daysLater);
  return date.toISOString();
}

export function requestPath(listing: Listing, trash: boolean): string {
  return `api/recordings${queryString({
    ...listing,
    from: startOfDay(listing.from),
    to: startOfDay(listing.to, 1),
    page: '',
    offset: String((pageOf(listing) - 1) * PAGE_SIZE),
    limit: String(PAGE_SIZE),
    trash: trash ? 'true' : '',
  })}`;
}
