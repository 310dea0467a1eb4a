import './upload.css';
import { X } from 'lucide-preact';
import { joinFacts } from '../../messages/format';
import { counted, titleOf } from '../../mission/wording';
import { siteUrl } from '../../site/navigation';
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
    <section class="uploads floating" aria-label="Uploads">
      <header>
        <b role="status">
          {unfinished.value > 0
            ? `Uploading ${all.length - unfinished.value + 1} of ${all.length}`
            : joinFacts(`${counted(all.length - failed, 'file')} in the library`, failed > 0 && `${failed} not added`)}
        </b>
        {unfinished.value > 0 ? (
          <button type="button" onClick={cancelUploads}>
            Cancel
          </button>
        ) : (
          <IconButton icon={X} label="Close the uploads" onClick={close} />
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll a long list. */}
      <ul tabIndex={0} aria-label="Files">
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

const VERBS = { added: 'Added as', known: 'Already here as', restored: 'Restored as' };

function Outcome(upload: Upload) {
  const { file } = upload;
  const progress = upload.progress.value;
  switch (progress.stage) {
    case 'waiting':
      return <span class="muted">Waiting</span>;
    case 'sending':
      return progress.share < 1 ? (
        <progress value={progress.share} aria-label={`Sending ${file.name}`} />
      ) : (
        <span class="muted">Importing…</span>
      );
    case 'failed':
      return progress.canRestore ? (
        <>
          <span class="warning">{progress.reason}</span>{' '}
          <button type="button" onClick={() => restore(upload)}>
            Restore
          </button>
        </>
      ) : (
        <span class="danger">{progress.reason}</span>
      );
    case 'done': {
      const { entry, outcome } = progress;
      return (
        <>
          <span class={outcome === 'known' ? 'muted' : 'success'}>{VERBS[outcome]}</span>{' '}
          <a href={siteUrl(`r/${entry.id}`)}>{titleOf(entry)}</a>
          {!!entry.warnings?.length && (
            <details>
              <summary class="warning">{counted(entry.warnings.length, 'warning')}</summary>
              <WarningList warnings={entry.warnings} />
            </details>
          )}
        </>
      );
    }
  }
}
