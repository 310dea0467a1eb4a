import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { Recording } from '../mission/Recording';
import { DropTarget } from '../open/DropTarget';
import { openedFile, openPackageFile } from '../open/openPackageFile';
import { readContents } from '../recording/contents';
import { BadPackage } from '../recording/source';
import { zipSource } from '../recording/zipSource';
import type { StreamStatus } from '../replay/Replay';
import { FileButton } from '../ui/FileButton';
import { Notice } from '../ui/Notice';
import { Player } from './Player';

const FINISHED = signal<StreamStatus>('ready');

interface Outcome {
  file: File;
  recording?: Recording;
  fault?: string;
}

async function read(file: File): Promise<Outcome> {
  try {
    const source = zipSource(new Uint8Array(await file.arrayBuffer()));
    const recording = new Recording(source, await readContents(source));
    // Builds the roster here, where a malformed one can still be reported.
    recording.roster.peek();
    return { file, recording };
  } catch (error) {
    return { file, fault: error instanceof BadPackage ? error.message : 'It could not be read.' };
  }
}

/** A package from the viewer's own disk, read in the browser. */
export default function OpenPage() {
  const file = openedFile.value;
  const [latest, setLatest] = useState<Outcome>();
  useEffect(() => {
    if (file) read(file).then((outcome) => openedFile.peek() === file && setLatest(outcome));
  }, [file]);

  const outcome = latest?.file === file ? latest : undefined;
  if (outcome?.recording) return <Player recording={outcome.recording} status={FINISHED} />;
  if (file && !outcome) return <Notice busy title={`Opening ${file.name}`} />;
  return (
    <>
      <Notice title={file ? `${file.name} did not open` : 'Open a package'} actions={<FilePicker />}>
        {outcome?.fault ??
          'Drop a Hotwash package (.zip) anywhere on this page. It plays in your browser, and nothing is uploaded.'}
      </Notice>
      <DropTarget />
    </>
  );
}

function FilePicker() {
  return (
    <FileButton accept=".zip" onFiles={([file]) => openPackageFile(file)}>
      Choose a package
    </FileButton>
  );
}
