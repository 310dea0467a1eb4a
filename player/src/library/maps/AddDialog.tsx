import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { Refused } from '../../site/request';
import { read } from '../api';
import { FormDialog } from '../FormDialog';
import { refresh } from '../remote';
import { send, type UploadStatus } from './api';
import { GameField } from './dialogs';

const POLL_MS = 300;
const FAILURES_SHOWN = 3;

/** Sends a map and follows its import. It stays open to say why if that fails. */
export function AddDialog({ world, onClose }: { world?: string; onClose: () => void }) {
  const isImage = useSignal(false);
  const progress = useSignal<{ label: string; share: number } | undefined>(undefined);
  const closed = useMemo(() => new AbortController(), []);
  useEffect(() => () => closed.abort(), [closed]);

  async function add(fields: FormData) {
    try {
      let status = await send(fields, closed.signal, (share) => {
        progress.value = { label: 'Sending', share };
      });
      while (status.running) {
        progress.value = {
          label: `Adding ${status.map || status.file}. Closing this will not stop it.`,
          share: status.share,
        };
        await new Promise((wake) => setTimeout(wake, POLL_MS));
        status = await read<UploadStatus>('api/map-upload', closed.signal);
      }
      if (status.failures.length > 0) throw new Refused(422, describeFailures(status));
    } finally {
      progress.value = undefined;
      refresh();
    }
  }

  return (
    <FormDialog title="Add a map" confirm="Add" send={add} onClose={onClose}>
      <label>
        File
        <input
          name="file"
          type="file"
          accept=".zip,.pmtiles,.png,.jpg,.jpeg,.webp"
          required
          onChange={({ currentTarget }) => {
            isImage.value = !!currentTarget.files?.[0]?.type.startsWith('image/');
          }}
        />
      </label>
      <small class="muted">
        A zip of OCAP map folders or of Reforger tiles, raster PMTiles, one image with north up, or a terrain file from
        another Hotwash.
      </small>
      <div class="field-pair">
        <label>
          Size in metres
          <input
            name="size"
            required={isImage.value}
            placeholder={isImage.value ? '4096, or 4000x2000' : 'From the file'}
          />
        </label>
        <label>
          Name
          <input name="name" placeholder="From the file" />
        </label>
        <label>
          World
          <input name="world" defaultValue={world} placeholder="From the file" />
        </label>
        <GameField />
      </div>
      <label>
        Place names, if you have a places.json
        <input name="places" type="file" accept=".json" />
      </label>
      {progress.value && (
        <label class="map-progress">
          {progress.value.label}
          <progress value={progress.value.share} />
        </label>
      )}
    </FormDialog>
  );
}

function describeFailures({ added, failures }: UploadStatus): string {
  const counts = added.length + failures.length > 1 ? [`${added.length} added, and ${failures.length} failed.`] : [];
  return [...counts, ...failures.slice(0, FAILURES_SHOWN).map(({ where, cause }) => `${where}: ${cause}.`)].join(' ');
}
