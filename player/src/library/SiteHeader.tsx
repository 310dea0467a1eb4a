import logo from '../logo.svg';
import { path, signInUrl } from '../site/navigation';
import { ThemeToggle } from '../ui/ThemeToggle';
import { postSignOut } from './api';
import { caller, isAdmin } from './caller';
import { PageLink } from './PageLink';
import { attempt } from './Toast';

async function signOut(): Promise<void> {
  caller.value = await postSignOut();
}

export function SiteHeader() {
  const logger = caller.value?.logger && { Logger: 'logger' };
  const forAdmins = isAdmin.value && { Maps: 'maps', Status: 'status', ...logger, Trash: 'trash' };
  const pages = { Recordings: '', Players: 'players', ...forAdmins };
  return (
    <header class="site-header">
      <div class="column">
        <PageLink to="./" class="brand">
          <img src={logo} alt="" width="24" height="24" /> Hotwash
        </PageLink>
        <nav aria-label="Site">
          {Object.entries(pages).map(([name, to]) => (
            <PageLink key={name} to={`./${to}`} current={path.value === to}>
              {name}
            </PageLink>
          ))}
          <PageLink to="open">Open a file</PageLink>
        </nav>
        <ThemeToggle />
        {!isAdmin.value && (
          <a class="button" href={signInUrl()}>
            Admin sign-in
          </a>
        )}
        {(isAdmin.value || caller.value?.viewerPassword) && (
          <button type="button" onClick={() => attempt(signOut, 'Signed out.')}>
            Sign out
          </button>
        )}
      </div>
    </header>
  );
}
