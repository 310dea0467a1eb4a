import './theme.css';
import { type ComponentType, render } from 'preact';
import { path } from './site/navigation';
import { Notice } from './ui/Notice';
import './ui/doubleClick';
import './ui/theme';
import { t } from './messages/t';

const root = document.getElementById('app') as HTMLElement;

async function pageAt(address: string) {
  const id = /^r\/([^/]+)$/.exec(address)?.[1];
  if (id) {
    const { default: ReplayPage } = await import('./pages/ReplayPage');
    return <ReplayPage key={id} id={id} />;
  }
  const load: Promise<{ default: ComponentType }> =
    address === 'open' ? import('./pages/OpenPage') : import('./library/LibraryApp');
  const { default: Page } = await load;
  return <Page />;
}

path.subscribe(async (address) => {
  const page = await pageAt(address).catch(() => (
    <Notice title={t('load.pageFailed')} onRetry={() => location.reload()}>
      {t('load.pageFailedHelp')}
    </Notice>
  ));
  if (path.peek() === address) render(page, root);
});
