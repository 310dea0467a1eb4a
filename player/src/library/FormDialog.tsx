import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../messages/t';
import { Button } from '../ui/Button';
import { Fault } from './Fault';
import { refresh } from './remote';
import { useSubmit } from './useSubmit';

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  send: (fields: FormData) => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before a change, and stays open to say why if that fails. */
export function FormDialog({ title, confirm, send, onClose, children }: Props) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { busy, fault, onSubmit } = useSubmit(async (fields) => {
    await send(fields);
    dialog.current?.close();
    refresh();
    return undefined;
  });

  return (
    <dialog ref={dialog} class="form-dialog floating" aria-labelledby={id} onClose={onClose}>
      <form class="form" onSubmit={onSubmit}>
        <h2 id={id}>{title}</h2>
        {children}
        <footer>
          <Fault text={fault} />
          <Button label={t('common.cancel')} onClick={() => dialog.current?.close()} />
          <Button label={confirm} type="submit" class="primary" aria-disabled={busy} />
        </footer>
      </form>
    </dialog>
  );
}
