import './drop.css';
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { t } from '../messages/t';
import { openPackageFile } from './openPackageFile';

/** Opens a package that is dropped on the page. Given `onUpload`, the page's left half takes files for that instead. */
export function DropTarget({ onUpload }: { onUpload?: (files: File[]) => void }) {
  const hovered = useSignal<'upload' | 'watch' | undefined>(undefined);

  useEffect(() => {
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (window.hotwashOffline) return;
      const zone = onUpload && event.clientX < innerWidth / 2 ? 'upload' : 'watch';
      // A drag that leaves the window has no element to go to.
      const goesOn = event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null);
      hovered.value = goesOn ? zone : undefined;
      const files = event.type === 'drop' ? [...event.dataTransfer.files] : [];
      if (files.length === 0) return;
      if (zone === 'upload') onUpload?.(files);
      else openPackageFile(files[0]);
    }
    const abort = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: abort.signal });
    return () => abort.abort();
  }, [hovered, onUpload]);

  if (!hovered.value) return null;
  return (
    <div class="drop-target">
      {onUpload && (
        <p class={hovered.value === 'upload' ? 'hovered' : ''}>
          <b>{t('open.addToLibrary')}</b> {t('open.addHelp')}
        </p>
      )}
      <p class={hovered.value === 'watch' ? 'hovered' : ''}>
        <b>{t('open.watchPackage')}</b> {t('open.watchHelp')}
      </p>
    </div>
  );
}
