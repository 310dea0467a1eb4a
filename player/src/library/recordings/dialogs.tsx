import { titleOf } from '../../mission/wording';
import { deleteForGood, type Edit, type Entry, edit } from '../api';
import { FormDialog } from '../FormDialog';
import { localDateTime } from '../wording';

export interface DialogProps {
  entry: Entry;
  onClose: () => void;
}

const LONGEST_TEXT = 500;
const LONGEST_DELAY_MINUTES = 24 * 60;

export function EditDialog({ entry, onClose }: DialogProps) {
  const started = localDateTime(entry.startedAt);
  const killsBefore = entry.hideKills ? 'hidden' : 'shown';

  // Only what was changed is sent, so the rest stays as recorded, to the second.
  function send(fields: FormData) {
    const [title, tag, date, kills] = ['title', 'tag', 'date', 'kills'].map((name) => String(fields.get(name)).trim());
    const changes: Edit = {};
    if (title !== entry.title) changes.title = title || null;
    if (tag !== entry.tag) changes.tag = tag;
    if (date !== started) changes.startedAt = date ? new Date(date).toISOString() : null;
    if (kills !== killsBefore) changes.hideKills = kills === 'default' ? null : kills === 'hidden';
    return edit(entry.id, changes);
  }

  return (
    <FormDialog title="Edit the recording" confirm="Save" send={send} onClose={onClose}>
      <label>
        Title
        <input name="title" defaultValue={entry.title} maxLength={LONGEST_TEXT} />
      </label>
      <label>
        Tag
        <input name="tag" defaultValue={entry.tag} maxLength={LONGEST_TEXT} />
      </label>
      <label>
        Started, in your time zone
        <input name="date" type="datetime-local" defaultValue={started} max="9999-12-31T23:59" />
      </label>
      <small class="muted">An empty title or date goes back to the one that was recorded.</small>
      <label>
        Each person’s kill count
        <select name="kills">
          <option value="shown" selected={!entry.hideKills}>
            Shown
          </option>
          <option value="hidden" selected={entry.hideKills}>
            Hidden from everyone
          </option>
          <option value="default">As the site’s setting says</option>
        </select>
      </label>
    </FormDialog>
  );
}

export function AudienceDialog({ entry, onClose }: DialogProps) {
  const minutes = Number(((entry.liveDelaySeconds ?? 0) / 60).toFixed(2));
  const send = (fields: FormData) =>
    edit(entry.id, { liveOpen: fields.has('open'), liveDelaySeconds: Math.round(Number(fields.get('delay')) * 60) });

  return (
    <FormDialog title="Who may watch while it runs" confirm="Save" send={send} onClose={onClose}>
      <label class="check">
        <input name="open" type="checkbox" defaultChecked={entry.liveOpen} />
        Open to viewers
      </label>
      <label>
        Delay for viewers, in minutes
        <input
          name="delay"
          type="number"
          defaultValue={String(minutes)}
          min="0"
          max={LONGEST_DELAY_MINUTES}
          step="any"
          required
        />
      </label>
      <small class="muted">
        The map shows every side, so without a delay players can use it to find the enemy. Admins always watch with
        none.
      </small>
    </FormDialog>
  );
}

export function DeleteDialog({ entry, onClose }: DialogProps) {
  return (
    <FormDialog
      title="Delete for good?"
      confirm="Delete for good"
      send={() => deleteForGood(entry.id)}
      onClose={onClose}
    >
      <p>
        <b>{titleOf(entry)}</b> will be removed from the server’s disk. This cannot be undone.
      </p>
    </FormDialog>
  );
}
