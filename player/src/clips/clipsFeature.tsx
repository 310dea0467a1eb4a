import { useSignal } from '@preact/signals';
import { Camera } from 'lucide-preact';
import { t } from '../messages/t';
import type { Feature } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { IconButton } from '../ui/IconButton';
import type { SaveDialog } from './SaveDialog';

/** Save picture and Save clip. */
export function clipsFeature(replay: Replay): Feature {
  return { slots: { topBar: <SaveButton replay={replay} /> } };
}

function SaveButton({ replay }: { replay: Replay }) {
  const opened = useSignal<{ SaveDialog: typeof SaveDialog } | undefined>(undefined);
  async function open() {
    try {
      opened.value = await import('./SaveDialog');
    } catch {
      alert(t('common.serverUnreachable'));
    }
  }
  const close = () => {
    opened.value = undefined;
  };
  return (
    <>
      <IconButton icon={Camera} label={t('clips.title')} onClick={open} />
      {opened.value && <opened.value.SaveDialog replay={replay} onClose={close} />}
    </>
  );
}
