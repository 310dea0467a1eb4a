import { signal } from '@preact/signals';
import { navigate, path } from '../site/navigation';

/** The package that the `open` page shows. */
export const openedFile = signal<File | undefined>(undefined);

/** Shows a recording from the viewer's own disk in the player. */
export function openPackageFile(file: File): void {
  openedFile.value = file;
  navigate('open', { replace: path.value === 'open' });
}
