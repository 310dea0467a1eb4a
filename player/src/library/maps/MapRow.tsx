import { Download, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { WarningList } from '../../ui/WarningList';
import { attempt } from '../Toast';
import { formatBytes } from '../wording';
import { assign, type MapEntry, mapUrl, type Overview, pictureUrl, sizeOf, unassign } from './api';
import { AssignDialog, inGame, RemoveDialog } from './dialogs';
import { PreviewDialog } from './PreviewDialog';

const THUMBNAIL_PIXELS = 224;

interface Props {
  map: MapEntry;
  overview: Overview;
  open: (dialog: VNode) => void;
  close: () => void;
}

export function MapRow({ map, overview, open, close }: Props) {
  const { id, name, kind, attribution, bounds } = map.info;
  const used = overview.worlds.filter(({ maps }) => maps.includes(id));
  const recordings = used.reduce((sum, world) => sum + world.recordings, 0);

  return (
    <li class="map-row">
      <img src={pictureUrl(map, THUMBNAIL_PIXELS)} alt="" loading="lazy" />
      <div>
        <h3>
          {name} <code class="muted">{id}</code>
        </h3>
        <p class="muted">
          {joinFacts(
            sizeOf(bounds),
            map.format,
            map.places > 0 ? t('count.places', { count: map.places }) : '',
            formatBytes(map.bytes),
            attribution,
          )}
        </p>
        <ul class="map-worlds" aria-label={t('maps.worlds')}>
          {map.worlds.map((world) => (
            <li key={world} class="world-tag">
              {inGame({ world, game: map.game })}
            </li>
          ))}
          {overview.assignments
            .filter((choice) => choice.map === id)
            .map((choice) => (
              <li key={`assigned ${inGame(choice)}`} class="world-tag assigned">
                {t('maps.assignedTo', { world: inGame(choice) })}
                <IconButton
                  icon={X}
                  label={t('maps.withdrawFrom', { world: inGame(choice) })}
                  onClick={() =>
                    attempt(
                      () => unassign(choice),
                      t('maps.withdrawn'),
                      () => assign(choice),
                    )
                  }
                />
              </li>
            ))}
          <li class="muted">{recordings > 0 ? t('count.recordings', { count: recordings }) : t('maps.unused')}</li>
        </ul>
        {map.warnings.length > 0 && <WarningList warnings={map.warnings.map((text) => ({ text, count: 1 }))} />}
      </div>
      <footer>
        <Button
          label={t('maps.preview')}
          onClick={() => open(<PreviewDialog map={map} worlds={overview.worlds} onClose={close} />)}
        />
        <Button
          label={t('maps.assign')}
          onClick={() => open(<AssignDialog overview={overview} map={map} onClose={close} />)}
        />
        {kind !== 'imagery' && (
          <a class="button" href={mapUrl(map, '/download')} download title={t('maps.forAnotherHotwash')}>
            <Download size={15} /> {t('maps.terrainFile')}
          </a>
        )}
        {kind === 'survey' && (
          <a class="button" href={mapUrl(map, '/export/ocap2')} download title={t('maps.forOcap2WebServer')}>
            <Download size={15} /> {t('maps.ocap2Map')}
          </a>
        )}
        <Button label={t('maps.remove')} onClick={() => open(<RemoveDialog map={map} onClose={close} />)} />
      </footer>
    </li>
  );
}
