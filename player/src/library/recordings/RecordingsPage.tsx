import './recordings.css';
import { Upload } from 'lucide-preact';
import { counted } from '../../mission/wording';
import { path, search } from '../../site/navigation';
import { FileButton } from '../../ui/FileButton';
import { useTitle } from '../../ui/useTitle';
import type { EntryPage } from '../api';
import { isAdmin } from '../caller';
import { PageLink } from '../PageLink';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { SetupGuide } from '../SetupGuide';
import { upload } from '../upload/uploads';
import { Filters } from './Filters';
import { formatListing, isFiltered, type Listing, PAGE_SIZE, pageOf, parseListing, requestPath } from './listing';
import { RecordingRow } from './RecordingRow';

/** Often enough that a mission which starts or ends shows without a reload. */
const EVERY_MS = 5000;

/** The library, or its trash. */
export function RecordingsPage({ trash }: { trash: boolean }) {
  const heading = trash ? 'Trash' : 'Recordings';
  useTitle(heading);
  const listing = parseListing(search.value);
  const remote = useRemote<EntryPage>(requestPath(listing, trash), EVERY_MS);
  const filtered = isFiltered(listing);
  const total = remote.value?.total;
  const holdsNothing = total === 0 && !filtered && !remote.outdated;

  return (
    <>
      <div class="page-heading">
        <h1>{heading}</h1>
        <p class="muted" role="status">
          {!!total && `${total}${filtered ? ' found' : ''}`}
          {!!total && trash && ' · Each is deleted for good after 30 days'}
        </p>
        {filtered && <PageLink to={`./${path.value}`}>Clear filters</PageLink>}
        {isAdmin.value && !trash && (
          <FileButton accept=".zip,.gz,.json" multiple onFiles={upload}>
            <Upload size={15} aria-hidden="true" /> Upload
          </FileButton>
        )}
      </div>
      {!holdsNothing && <Filters listing={listing} />}
      <RemoteContent what="recordings" remote={remote}>
        {(page) => (holdsNothing ? <Empty trash={trash} /> : <Results page={page} listing={listing} />)}
      </RemoteContent>
    </>
  );
}

function Empty({ trash }: { trash: boolean }) {
  return trash ? (
    <div class="placeholder">
      <h2>The trash is empty</h2>
      <p>A recording that you delete waits here for 30 days, and can be restored.</p>
    </div>
  ) : (
    <>
      <div class="placeholder">
        <h2>No recordings yet</h2>
        <p>
          {isAdmin.value
            ? 'A mission shows here as soon as it starts.'
            : 'A mission shows here when it ends, or while it runs if an admin has opened it.'}
        </p>
      </div>
      <SetupGuide />
    </>
  );
}

function Results({ page: { items, total, offset }, listing }: { page: EntryPage; listing: Listing }) {
  const pages = Math.ceil(total / PAGE_SIZE);
  const at = pageOf(listing);
  const linkTo = (page: number) => `./${path.value}${formatListing(listing, { page: String(page) })}`;

  if (items.length === 0) {
    return total === 0 ? (
      <div class="placeholder">
        <h2>No recordings match</h2>
        <p>Search for part of a title or of a player’s name, or use fewer filters.</p>
      </div>
    ) : (
      <div class="placeholder">
        <h2>The list has only {counted(pages, 'page')}</h2>
        <PageLink to={linkTo(pages)}>Go to the last page</PageLink>
      </div>
    );
  }
  return (
    <>
      <ul class="recordings sheet" aria-label="Recordings">
        {items.map((entry) => (
          <RecordingRow key={entry.id} entry={entry} />
        ))}
      </ul>
      {pages > 1 && (
        <nav class="pager" aria-label="Pages">
          <span class="muted">
            {offset + 1}–{offset + items.length} of {total}
          </span>
          {Object.entries({
            First: at > 2 && 1,
            Previous: at > 1 && at - 1,
            Next: at < pages && at + 1,
            Last: at < pages - 1 && pages,
          }).map(
            ([name, page]) =>
              page && (
                <PageLink key={name} class="button" to={linkTo(page)}>
                  {name}
                </PageLink>
              ),
          )}
        </nav>
      )}
    </>
  );
}
