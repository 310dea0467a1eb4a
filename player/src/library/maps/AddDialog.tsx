import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../../messages/t';
import { Refused } from '../../site/request';
import { read } from '../api';
import { Field } from '../Field';
import { FormDialog } from '../FormDialog';
import { refresh } from '../remote';
import { send, type UploadStatus } from './api';
import { GameField } from './dialogs';

const POLL_MS = 300;
const FAILURES_SHOWN = 3;

/** Sends a map and follows its import. It stays open to say why if that fails. */
export function AddDialog({ world, onClose }: { world?: string; onClose: () => void }) {
  const isImage = useSignal(false);
  const isPng = useSignal(false);
  const progress = useSignal<{ label: string; share: number } | undefined>(undefined);
  const closed = useMemo(() => new AbortController(), []);
  useEffect(() => () => closed.abort(), [closed]);

  async function add(fields: FormData) {
    try {
      let status = await send(fields, closed.signal, (share) => {
        progress.value = { label: t('maps.sending'), share };
      });
      while (status.running) {
        progress.value = {
          label: t('maps.addingInDialog', { name: status.map || status.file }),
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
    <FormDialog title={t('maps.addMap')} confirm={t('maps.add')} send={add} onClose={onClose}>
      <Field
        label={t('maps.file')}
        name="file"
        type="file"
        accept=".zip,.pmtiles,.png,.jpg,.jpeg,.webp,.asc,.gz,.json"
        required
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          isImage.value = !!file?.type.startsWith('image/');
          isPng.value = file?.type === 'image/png';
        }}
      />
      <small class="muted">{t('maps.fileHelp')}</small>
      <div class="field-pair">
        <Field
          label={t('maps.sizeInMetres')}
          name="size"
          required={isImage.value}
          placeholder={isImage.value ? t('maps.sizeExample') : t('maps.fromFile')}
        />
        <Field label={t('maps.name')} name="name" placeholder={t('maps.fromFile')} />
        <Field label={t('maps.world')} name="world" defaultValue={world} placeholder={t('maps.fromFile')} />
        <GameField />
      </div>
      {isPng.value && (
        <Field label={t('maps.heightRange')} name="heightRange" placeholder={t('maps.heightRangeExample')} />
      )}
      <Field label={t('maps.placesField')} name="places" type="file" accept=".json" />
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
  const counts =
    added.length + failures.length > 1
      ? [t('maps.addedAndFailed', { added: added.length, failed: failures.length })]
      : [];
  return [
    ...counts,
    ...failures.slice(0, FAILURES_SHOWN).map(({ where, cause }) => t('maps.failure', { where, cause })),
  ].join(' ');
}
