import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../messages/t';
import { Recording } from '../mission/Recording';
import { DropTarget } from '../open/DropTarget';
import { openedFile, openPackageFile } from '../open/openPackageFile';
import { packageOf } from '../open/readFile';
import { readContents } from '../recording/contents';
import { BadPackage } from '../recording/source';
import { zipSource } from '../recording/zipSource';
import type { StreamStatus } from '../replay/Replay';
import { FileButton } from '../ui/FileButton';
import { Notice } from '../ui/Notice';
import { Player } from './Player';

const FINISHED = signal<StreamStatus>('ready');

interface ReadResult {
  file: File;
  recording?: Recording;
  fault?: string;
  /** Whether it is on its way to the site. */
  sending?: boolean;
}

async function read(file: File, onSend: () => void, signal: AbortSignal): Promise<ReadResult> {
  try {
    const source = zipSource(await packageOf(file, onSend, signal));
    const recording = new Recording(source, await readContents(source));
    // Builds the roster here, where a malformed one can still be reported.
    recording.roster.peek();
    return { file, recording };
  } catch (error) {
    return { file, fault: error instanceof BadPackage ? error.message : t('open.unreadable') };
  }
}

/** A recording from the viewer's own disk, which is not added to the library. */
export default function OpenPage() {
  const file = openedFile.value;
  const [latest, setLatest] = useState<ReadResult>();
  useEffect(() => {
    if (!file) return;
    const abort = new AbortController();
    const tell = (outcome: ReadResult) => abort.signal.aborted || setLatest(outcome);
    read(file, () => tell({ file, sending: true }), abort.signal).then(tell);
    return () => abort.abort();
  }, [file]);

  const outcome = latest?.file === file ? latest : undefined;
  if (outcome?.recording) return <Player recording={outcome.recording} status={FINISHED} />;
  if (file && !outcome?.fault)
    return (
      <Notice busy title={t('open.opening', { file: file.name })}>
        {outcome?.sending && t('open.sending')}
      </Notice>
    );
  return (
    <>
      <Notice title={file ? t('open.didNotOpen', { file: file.name }) : t('open.openPackage')} actions={<FilePicker />}>
        {outcome?.fault ?? t('open.dropHelp')}
      </Notice>
      <DropTarget />
    </>
  );
}

function FilePicker() {
  return (
    <FileButton accept=".zip,.json,.gz" onFiles={([file]) => openPackageFile(file)}>
      {t('open.choosePackage')}
    </FileButton>
  );
}
