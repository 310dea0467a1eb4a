import './drop.css';
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { openPackageFile } from './openPackageFile';

/** Opens a package that is dropped anywhere on the page. */
export function DropTarget() {
  const hovering = useSignal(false);

  useEffect(() => {
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // A drag that leaves the window has no element to go to.
      hovering.value = event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null);
      const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
      if (file) openPackageFile(file);
    }
    const abort = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: abort.signal });
    return () => abort.abort();
  }, [hovering]);

  return hovering.value ? <div class="drop-target">Drop the package to watch it. Nothing is uploaded.</div> : null;
}
