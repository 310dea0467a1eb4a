import './recordings.css';
import { Upload } from 'lucide-preact';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { path, search } from '../../site/navigation';
import { FileButton } from '../../ui/FileButton';
import { useTitle } from '../../ui/useTitle';
import type { EntryPage } from '../api';
import { isAdmin } from '../caller';
import { PageLink } from '../PageLink';
import { Placeholder } from '../Placeholder';
import type { PlayerHistory } from '../players/api';
import { PeopleFound, usePeople } from '../players/PeopleFound';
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
  const heading = t(trash ? 'library.page.trash' : 'library.page.recordings');
  useTitle(heading);
  const listing = parseListing(search.value);
  const remote = useRemote<EntryPage>(requestPath(listing, trash), EVERY_MS);
  const filtered = isFiltered(listing);
  const people = usePeople(listing.q);
  const total = remote.value?.total;
  const holdsNothing = total === 0 && !filtered && !remote.outdated;

  return (
    <>
      <div class="page-heading">
        <h1>{heading}</h1>
        <p class="muted" role="status">
          {!!total &&
            joinFacts(filtered ? t('library.found', { count: total }) : `${total}`, trash && t('library.trashLimit'))}
        </p>
        {filtered && <PageLink to={`./${path.value}`}>{t('library.clearFilters')}</PageLink>}
        {isAdmin.value && !trash && (
          <FileButton accept=".zip,.gz,.json" multiple onFiles={upload}>
            <Upload size={15} aria-hidden="true" /> {t('library.upload')}
          </FileButton>
        )}
      </div>
      {!holdsNothing && <Filters listing={listing} />}
      {!trash && <PeopleFound people={people} />}
      <RemoteContent what="recordings" remote={remote}>
        {(page) =>
          holdsNothing ? <Empty trash={trash} /> : <Results page={page} listing={listing} person={people.meant} />
        }
      </RemoteContent>
    </>
  );
}

function Empty({ trash }: { trash: boolean }) {
  return trash ? (
    <Placeholder title={t('library.trashIsEmpty')} text={t('library.trashHelp')} />
  ) : (
    <>
      <Placeholder
        title={t('library.noRecordingsYet')}
        text={isAdmin.value ? t('library.emptyForAdmins') : t('library.emptyForViewers')}
      />
      <SetupGuide />
    </>
  );
}

function Results({
  page: { items, total, offset },
  listing,
  person,
}: {
  page: EntryPage;
  listing: Listing;
  person?: PlayerHistory;
}) {
  const pages = Math.ceil(total / PAGE_SIZE);
  const at = pageOf(listing);
  const linkTo = (page: number) => `./${path.value}${formatListing(listing, { page: String(page) })}`;

  if (items.length === 0) {
    return total === 0 ? (
      <Placeholder title={t('library.noRecordingsMatch')} text={t('library.noMatchHelp')} />
    ) : (
      <div class="placeholder">
        <h2>{t('library.fewerPages', { count: pages })}</h2>
        <PageLink to={linkTo(pages)}>{t('library.goToLastPage')}</PageLink>
      </div>
    );
  }
  return (
    <>
      <ul class="recordings sheet" aria-label={t('library.page.recordings')}>
        {items.map((entry) => (
          <RecordingRow key={entry.id} entry={entry} person={person} search={listing.q} />
        ))}
      </ul>
      {pages > 1 && (
        <nav class="pager" aria-label={t('library.pages')}>
          <span class="muted">{t('library.pageRange', { first: offset + 1, last: offset + items.length, total })}</span>
          {Object.entries({
            [t('library.firstPage')]: at > 2 && 1,
            [t('library.previousPage')]: at > 1 && at - 1,
            [t('library.nextPage')]: at < pages && at + 1,
            [t('library.lastPage')]: at < pages - 1 && pages,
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
