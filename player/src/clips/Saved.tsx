import { Download, Share2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { joinFacts } from '../messages/format';
import { t } from '../messages/t';
import { Button } from '../ui/Button';

/** A finished file. A phone hands it to its share sheet, and anything else downloads it. */
export function Saved({ file, children }: { file: File; children: ComponentChildren }) {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  const link = useRef<HTMLAnchorElement>(null);
  const isPhone = matchMedia('(pointer: coarse)').matches;
  const shares = isPhone && !!navigator.canShare?.({ files: [file] });
  // It is refused when the viewer closes the sheet, or if their tap was too long ago. The button is there for both.
  const share = () => navigator.share({ files: [file] }).catch(() => {});
  useEffect(() => {
    if (shares) share();
    else link.current?.click();
    link.current?.focus();
    return () => URL.revokeObjectURL(url);
  }, [url]);

  return (
    <>
      {file.type.startsWith('video') ? (
        <video class="preview" src={url} controls autoplay loop muted playsInline />
      ) : (
        <img class="preview" src={url} alt={t('clips.preview')} />
      )}
      <div class="choices">
        <p role="status">
          {joinFacts(file.name, t('unit.megabytes', { megabytes: Math.max(0.1, file.size / 2 ** 20) }))}
        </p>
        {isPhone && location.protocol === 'http:' && !isSecureContext && <p class="muted">{t('clips.noShareSheet')}</p>}
        <footer>
          {children}
          <a ref={link} class="button" href={url} download={file.name}>
            <Download size={14} aria-hidden="true" /> {t('clips.download')}
          </a>
          {shares && <Button icon={Share2} label={t('clips.share')} class="primary" onClick={share} />}
        </footer>
      </div>
    </>
  );
}
