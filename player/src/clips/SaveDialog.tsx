import './clips.css';
import { useSignalEffect } from '@preact/signals';
import { Film, Image, X } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { joinFacts } from '../messages/format';
import { t } from '../messages/t';
import { formatElapsed } from '../mission/clocks';
import type { Replay } from '../replay/Replay';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { MenuOption, MenuOptions } from '../ui/MenuOption';
import type { Cut } from './Cut';
import { hasWebCodecs } from './make';
import { Saved } from './Saved';
import { SaveSession } from './SaveSession';

const LONGEST_TITLE = 120;

export function SaveDialog({ replay, onClose }: { replay: Replay; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const session = useMemo(() => new SaveSession(replay), [replay]);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => session.run(), [session]);
  const { file, progress, failure } = session;
  const goBack = () => {
    file.value = undefined;
  };

  return (
    <dialog ref={dialog} class="save-dialog floating" aria-labelledby="save-title" onClose={onClose}>
      <header>
        <h2 id="save-title">{t('clips.title')}</h2>
        <IconButton icon={X} label={t('common.close')} onClick={() => dialog.current?.close()} />
      </header>
      {file.value ? (
        <Saved file={file.value}>
          <Button label={t('clips.back')} onClick={goBack} />
        </Saved>
      ) : (
        <>
          <Preview session={session} />
          <div class="choices">
            {failure.value && <p role="alert">{failure.value}</p>}
            {progress.value === undefined ? <Choices session={session} /> : <Progress session={session} />}
          </div>
        </>
      )}
    </dialog>
  );
}

function Preview({ session }: { session: SaveSession }) {
  const shown = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const canvas = session.preview.value?.canvas;
    if (!canvas || !shown.current) return;
    Object.assign(shown.current, { width: canvas.width, height: canvas.height });
    shown.current.getContext('2d')?.drawImage(canvas, 0, 0);
  });
  return <canvas ref={shown} class="preview" role="img" aria-label={t('clips.preview')} />;
}

function Choices({ session }: { session: SaveSession }) {
  const { offer, title, chosen, cuts } = session;
  const offersClips = !IS_OFFLINE_PAGE && offer.reels.length > 0;
  return (
    <>
      <label class="title">
        <span class="caption">{t('clips.caption')}</span>
        <input
          type="text"
          value={title.value}
          placeholder={t('clips.captionHint')}
          maxLength={LONGEST_TITLE}
          onInput={({ currentTarget }) => {
            title.value = currentTarget.value;
          }}
        />
      </label>
      {offersClips && (
        <MenuOptions legend={t('clips.clipOf')}>
          {offer.reels.map(({ name }, index) => (
            <MenuOption
              key={index}
              group="reel"
              label={
                <>
                  {name} <span class="muted">{describe(cuts.value[index])}</span>
                </>
              }
              checked={index === chosen.value}
              onChange={() => {
                chosen.value = index;
              }}
            />
          ))}
        </MenuOptions>
      )}
      {IS_OFFLINE_PAGE && <p class="muted">{t('clips.notOffline')}</p>}
      <footer>
        <Button icon={Image} label={t('clips.savePicture')} onClick={() => session.savePicture()} />
        {offersClips && (
          <Button icon={Film} label={t('clips.saveClip')} class="primary" onClick={() => session.saveClip()} />
        )}
      </footer>
    </>
  );
}

function describe({ lengthMs, parts: [{ speed = 1 }, ...others] }: Cut): string {
  return joinFacts(others.length === 0 && speed !== 1 && t('unit.times', { speed }), formatElapsed(lengthMs));
}

function Progress({ session }: { session: SaveSession }) {
  const footer = useRef<HTMLElement>(null);
  // The button that had the focus is gone.
  useLayoutEffect(() => footer.current?.querySelector('button')?.focus(), []);
  const share = session.progress.value;
  return (
    <>
      <progress value={share} aria-label={t('clips.progress')} />
      {!!share && !hasWebCodecs() && (
        <p class="muted">{t(isSecureContext ? 'clips.slowBrowser' : 'clips.slowOverHttp')}</p>
      )}
      <footer ref={footer}>
        <Button label={t('common.cancel')} onClick={() => session.cancel()} />
      </footer>
    </>
  );
}
