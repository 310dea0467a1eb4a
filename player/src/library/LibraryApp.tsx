import './library.css';
import type { ComponentType } from 'preact';
import { t } from '../messages/t';
import { DropTarget } from '../open/DropTarget';
import { path, search } from '../site/navigation';
import { Notice } from '../ui/Notice';
import { reasonOf } from './api';
import { caller, callerFailure, identifyCaller, isAdmin } from './caller';
import { LoggerPage } from './logger/LoggerPage';
import { MapsPage } from './maps/MapsPage';
import { PasswordPage } from './PasswordPage';
import { PlayersPage } from './players/PlayersPage';
import { RecordingsPage } from './recordings/RecordingsPage';
import { SignInPage } from './SignInPage';
import { SiteHeader } from './SiteHeader';
import { StatusPage } from './status/StatusPage';
import { Toast } from './Toast';
import { UploadList } from './upload/UploadList';
import { upload } from './upload/uploads';

const PAGES = new Map<string, { Page: ComponentType; forAdmins: boolean }>([
  ['', { Page: () => <RecordingsPage trash={false} />, forAdmins: false }],
  ['trash', { Page: () => <RecordingsPage trash />, forAdmins: true }],
  ['players', { Page: PlayersPage, forAdmins: false }],
  ['maps', { Page: MapsPage, forAdmins: true }],
  ['status', { Page: StatusPage, forAdmins: true }],
  ['logger', { Page: LoggerPage, forAdmins: true }],
]);

identifyCaller();

/** Every page but the player's. */
export default function LibraryApp() {
  return (
    <>
      <CurrentPage />
      <DropTarget onUpload={isAdmin.value ? upload : undefined} />
    </>
  );
}

function CurrentPage() {
  if (path.value === 'password') return <PasswordPage />;
  const page = PAGES.get(path.value);
  // The server redirects every link of OCAP2's that it knows, so one that gets here leads nowhere.
  if (path.value !== 'signin' && (!page || new URLSearchParams(search.value).get('file')?.trim())) {
    return <Notice title={t('library.deadLink')}>{t('library.deadLinkHelp')}</Notice>;
  }
  if (!caller.value) {
    return callerFailure.value ? (
      <Notice title={t('library.libraryDidNotLoad')} onRetry={() => location.reload()}>
        {reasonOf(callerFailure.value)}
      </Notice>
    ) : (
      <Notice busy title={t('library.loadingLibrary')} />
    );
  }
  const isStranger = caller.value.role === 'stranger';
  if (!page || isStranger || (page.forAdmins && !isAdmin.value))
    return <SignInPage forAdmins={page?.forAdmins || !isStranger} />;

  return (
    <div class="library">
      <SiteHeader />
      <main class="column stack">
        <page.Page />
      </main>
      <aside class="corner" aria-label={t('library.progressAndOutcomes')}>
        <Toast />
        <UploadList />
      </aside>
    </div>
  );
}
