import { ArrowLeft, PanelBottomOpen } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../messages/t';
import { IconButton } from '../ui/IconButton';
import type { DebriefSession } from './DebriefSession';

/** The head of a view that covers what opened it. It takes the keyboard's focus, and gives it back on closing. */
export function PanelHeader({
  session,
  title,
  children,
}: {
  session: DebriefSession;
  title: string;
  children?: ComponentChildren;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    // A presenter may open it while the viewer is typing.
    if (!(opener instanceof HTMLButtonElement)) return;
    heading.current?.focus();
    return () => queueMicrotask(() => opener.focus());
  }, []);

  return (
    <header class="panel-header lead">
      <IconButton icon={ArrowLeft} label={t('debrief.back')} shortcut="Esc" onClick={() => session.closeUppermost()} />
      <h2 ref={heading} tabIndex={-1} title={title}>
        {title}
      </h2>
      {children}
      <IconButton
        class="unfold"
        icon={PanelBottomOpen}
        label={t('debrief.unfold')}
        onClick={() => {
          session.replay.tabInFront.value = false;
        }}
      />
    </header>
  );
}
