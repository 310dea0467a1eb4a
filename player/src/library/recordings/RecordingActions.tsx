import { ArchiveRestore, Download, Eye, EyeOff, Pencil, Pin, PinOff, Send, Trash2, Users } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../../mission/wording';
import { recordingUrl } from '../../site/recordings';
import { type Edit, type Entry, edit, moveToTrash, restore, sendToOcap } from '../api';
import { isAdmin } from '../caller';
import { attempt } from '../Toast';
import { AudienceDialog, DeleteDialog, type DialogProps, EditDialog } from './dialogs';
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
      {items.length > 0 && <Menu label={`Actions for ${titleOf(entry)}`} items={items} />}
      {opened && <opened.Dialog entry={opened.entry} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

function downloads({ id, status }: Entry): MenuItem[] {
  if (status === 'live') return [];
  return [
    { icon: Download, label: 'Download the package', action: recordingUrl(id, '/download') },
    { icon: Download, label: 'Download for OCAP2', action: recordingUrl(id, '/export/ocap2') },
  ];
}

function inTrash(entry: Entry, open: Open): MenuItem[] {
  return [
    {
      icon: ArchiveRestore,
      label: 'Restore',
      action: () => attempt(() => restore(entry.id), `Restored ${titleOf(entry)}.`),
    },
    ...downloads(entry),
    { icon: Trash2, label: 'Delete for good…', action: open(DeleteDialog) },
  ];
}

function inLibrary(entry: Entry, open: Open): MenuItem[] {
  const { id, hidden, pinned } = entry;
  const title = titleOf(entry);
  const set = (changes: Edit, done: string) => () => attempt(() => edit(id, changes), done);
  const always: MenuItem[] = [
    { icon: Pencil, label: 'Edit…', action: open(EditDialog) },
    hidden
      ? { icon: Eye, label: 'Show to viewers', action: set({ hidden: false }, `${title} is no longer hidden.`) }
      : { icon: EyeOff, label: 'Hide from viewers', action: set({ hidden: true }, `Only admins can see ${title}.`) },
    pinned
      ? { icon: PinOff, label: 'Unpin', action: set({ pinned: false }, `Unpinned ${title}.`) }
      : {
          icon: Pin,
          label: 'Pin',
          action: set({ pinned: true }, `${title} is kept, whatever the limits on age and size.`),
        },
  ];
  if (entry.status === 'live')
    return [{ icon: Users, label: 'Who may watch…', action: open(AudienceDialog) }, ...always];
  return [
    ...always,
    ...downloads(entry),
    {
      icon: Send,
      label: entry.upload === 'none' ? 'Upload to OCAP2' : 'Upload to OCAP2 again',
      action: () => attempt(() => sendToOcap(id), `${title} is in the outbox.`),
    },
    {
      icon: Trash2,
      label: 'Delete',
      action: () =>
        attempt(
          () => moveToTrash(id),
          `Moved ${title} to the trash.`,
          () => restore(id),
        ),
    },
  ];
}
