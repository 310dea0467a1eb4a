import logo from '../logo.svg';
import { t } from '../messages/t';
import { path, signInUrl } from '../site/navigation';
import { Button } from '../ui/Button';
import { ThemeToggle } from '../ui/ThemeToggle';
import { postSignOut } from './api';
import { caller, isAdmin } from './caller';
import { PageLink } from './PageLink';
import { attempt } from './Toast';

async function signOut(): Promise<void> {
  caller.value = await postSignOut();
}

export function SiteHeader() {
  const logger = caller.value?.logger ? (['logger'] as const) : [];
  const forAdmins = isAdmin.value ? (['maps', 'status', ...logger, 'trash'] as const) : [];
  return (
    <header class="site-header">
      <div class="column">
        <PageLink to="./" class="brand">
          <img src={logo} alt="" width="24" height="24" /> Hotwash
        </PageLink>
        <nav aria-label={t('library.site')}>
          <PageLink to="./" current={path.value === ''}>
            {t('library.page.recordings')}
          </PageLink>
          {(['players', ...forAdmins] as const).map((page) => (
            <PageLink key={page} to={`./${page}`} current={path.value === page}>
              {t(`library.page.${page}`)}
            </PageLink>
          ))}
          <PageLink to="open">{t('library.openFile')}</PageLink>
        </nav>
        <ThemeToggle />
        {!isAdmin.value && (
          <a class="button" href={signInUrl()}>
            {t('library.adminSignIn')}
          </a>
        )}
        {(isAdmin.value || caller.value?.viewerPassword) && (
          <Button label={t('library.signOut')} onClick={() => attempt(signOut, t('library.signedOut'))} />
        )}
      </div>
    </header>
  );
}
