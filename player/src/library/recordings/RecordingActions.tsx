import { ArchiveRestore, Download, Eye, EyeOff, Pencil, Pin, PinOff, Send, Trash2, Users } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { type MessageId, t } from '../../messages/t';
import { titleOf } from '../../mission/wording';
import { recordingUrl } from '../../site/recordings';
import { type Edit, type Entry, edit, moveToTrash, restore, sendToOcap } from '../api';
import { isAdmin } from '../caller';
import { attempt } from '../Toast';
import { AudienceDialog, DeleteDialog, type DialogProps } from './dialogs';
import { EditDialog } from './EditDialog';
import { Menu, type MenuItem } from './Menu';

type Open = (Dialog: ComponentType<DialogProps>) => () => void;

/** What the caller may do with a recording. */
export function RecordingActions({ entry }: { entry: Entry }) {
  // The dialog keeps the entry as it was, so that a refresh of the list does not disturb the form.
  const [opened, setOpened] = useState<{ Dialog: ComponentType<DialogProps>; entry: Entry }>();
  const open: Open = (Dialog) => () => setOpened({ Dialog, entry });
  const items = !isAdmin.value ? downloads(entry) : entry.trashedAt ? inTrash(entry, open) : inLibrary(entry, open);

  return (
    <div class="actions">
      {items.length > 0 && <Menu label={t('library.actionsFor', { title: titleOf(entry) })} items={items} />}
      {opened && <opened.Dialog entry={opened.entry} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

function downloads({ id, status }: Entry): MenuItem[] {
  if (status === 'live') return [];
  return [
    { icon: Download, label: t('library.downloadPackage'), action: recordingUrl(id, '/download') },
    { icon: Download, label: t('library.downloadForOcap2'), action: recordingUrl(id, '/export/ocap2') },
  ];
}

function inTrash(entry: Entry, open: Open): MenuItem[] {
  return [
    {
      icon: ArchiveRestore,
      label: t('library.restore'),
      action: () => attempt(() => restore(entry.id), t('library.restored', { title: titleOf(entry) })),
    },
    ...downloads(entry),
    { icon: Trash2, label: t('library.deleteForGoodItem'), action: open(DeleteDialog) },
  ];
}

function inLibrary(entry: Entry, open: Open): MenuItem[] {
  const { id, hidden, pinned } = entry;
  const title = titleOf(entry);
  const set = (changes: Edit, done: MessageId) => () => attempt(() => edit(id, changes), t(done, { title }));
  const always: MenuItem[] = [
    { icon: Pencil, label: t('library.edit'), action: open(EditDialog) },
    hidden
      ? { icon: Eye, label: t('library.showToViewers'), action: set({ hidden: false }, 'library.nowShown') }
      : { icon: EyeOff, label: t('library.hideFromViewers'), action: set({ hidden: true }, 'library.nowHidden') },
    pinned
      ? { icon: PinOff, label: t('library.unpin'), action: set({ pinned: false }, 'library.nowUnpinned') }
      : { icon: Pin, label: t('library.pin'), action: set({ pinned: true }, 'library.nowPinned') },
  ];
  if (entry.status === 'live')
    return [{ icon: Users, label: t('library.whoMayWatch'), action: open(AudienceDialog) }, ...always];
  return [
    ...always,
    ...downloads(entry),
    {
      icon: Send,
      label: entry.upload === 'none' ? t('library.uploadToOcap2') : t('library.uploadToOcap2Again'),
      action: () => attempt(() => sendToOcap(id), t('library.nowInOutbox', { title })),
    },
    {
      icon: Trash2,
      label: t('library.delete'),
      action: () =>
        attempt(
          () => moveToTrash(id),
          t('library.nowInTrash', { title }),
          () => restore(id),
        ),
    },
  ];
}
