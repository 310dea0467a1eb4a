import './upload.css';
import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { joinFacts } from '../../messages/format';
import { rich, t } from '../../messages/t';
import { titleOf } from '../../mission/wording';
import { siteUrl } from '../../site/navigation';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { WarningList } from '../../ui/WarningList';
import { formatBytes } from '../wording';
import { cancelUploads, restore, type Upload, unfinished, uploads } from './uploads';

/** How each file is getting on, until it is closed. */
export function UploadList() {
  const all = uploads.value;
  if (all.length === 0) return null;
  const failed = all.filter(({ progress }) => progress.value.stage === 'failed').length;
  const close = () => {
    uploads.value = [];
  };

  return (
    <section class="uploads floating" aria-label={t('upload.uploads')}>
      <header>
        <b role="status">
          {unfinished.value > 0
            ? t('upload.progress', { number: all.length - unfinished.value + 1, count: all.length })
            : joinFacts(
                t('upload.added', { count: all.length - failed }),
                failed > 0 && t('upload.notAdded', { count: failed }),
              )}
        </b>
        {unfinished.value > 0 ? (
          <Button label={t('common.cancel')} onClick={cancelUploads} />
        ) : (
          <IconButton icon={X} label={t('upload.closeUploads')} onClick={close} />
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll a long list. */}
      <ul tabIndex={0} aria-label={t('upload.files')}>
        {all.map((upload, index) => (
          <li key={index}>
            <span class="file">{upload.file.name}</span>
            <span class="muted">{formatBytes(upload.file.size)}</span>
            <div class="outcome">
              <Outcome {...upload} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Outcome(upload: Upload) {
  const { file } = upload;
  const progress = upload.progress.value;
  switch (progress.stage) {
    case 'waiting':
      return <span class="muted">{t('upload.waiting')}</span>;
    case 'sending':
      return progress.share < 1 ? (
        <progress value={progress.share} aria-label={t('upload.sending', { file: file.name })} />
      ) : (
        <span class="muted">{t('upload.importing')}</span>
      );
    case 'failed':
      return progress.canRestore ? (
        <>
          <span class="warning">{progress.reason}</span>{' '}
          <Button label={t('library.restore')} onClick={() => restore(upload)} />
        </>
      ) : (
        <span class="danger">{progress.reason}</span>
      );
    case 'done': {
      const { entry, outcome } = progress;
      const verb = (words: ComponentChildren) => <span class={outcome === 'known' ? 'muted' : 'success'}>{words}</span>;
      const title = <a href={siteUrl(`r/${entry.id}`)}>{titleOf(entry)}</a>;
      return (
        <>
          {rich(`upload.outcome.${outcome}`, { verb, title })}
          {!!entry.warnings?.length && (
            <details>
              <summary class="warning">{t('count.warnings', { count: entry.warnings.length })}</summary>
              <WarningList warnings={entry.warnings} />
            </details>
          )}
        </>
      );
    }
  }
}
