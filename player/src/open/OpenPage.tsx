import { Notice } from '../ui/Notice';
import { openedFile } from './openPackageFile';

export default function OpenPage() {
  return <Notice title={openedFile.value?.name ?? 'Open a package'} />;
}
