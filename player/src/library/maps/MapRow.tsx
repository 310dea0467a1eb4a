import { Download, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { joinFacts } from '../../messages/format';
import { counted } from '../../mission/wording';
import { IconButton } from '../../ui/IconButton';
import { WarningList } from '../../ui/WarningList';
import { attempt } from '../Toast';
import { formatBytes } from '../wording';
import { assign, type MapEntry, mapUrl, type Overview, pictureUrl, unassign } from './api';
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
  const [west, south, east, north] = bounds;
  const size = [east - west, north - south].map((metres) => (metres / 1000).toFixed(1)).join(' × ');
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
            `${size} km`,
            map.format,
            map.places > 0 ? counted(map.places, 'place') : '',
            formatBytes(map.bytes),
            attribution,
          )}
        </p>
        <ul class="map-worlds" aria-label="Worlds">
          {map.worlds.map((world) => (
            <li key={world} class="world-tag">
              {inGame({ world, game: map.game })}
            </li>
          ))}
          {overview.assignments
            .filter((choice) => choice.map === id)
            .map((choice) => (
              <li key={`assigned ${inGame(choice)}`} class="world-tag assigned">
                Assigned to {inGame(choice)}
                <IconButton
                  icon={X}
                  label={`Withdraw from ${inGame(choice)}`}
                  onClick={() =>
                    attempt(
                      () => unassign(choice),
                      'Withdrawn.',
                      () => assign(choice),
                    )
                  }
                />
              </li>
            ))}
          <li class="muted">{recordings > 0 ? counted(recordings, 'recording') : 'No recording uses it yet'}</li>
        </ul>
        {map.warnings.length > 0 && <WarningList warnings={map.warnings.map((text) => ({ text, count: 1 }))} />}
      </div>
      <footer>
        <button
          type="button"
          onClick={() => open(<PreviewDialog map={map} worlds={overview.worlds} onClose={close} />)}
        >
          Preview
        </button>
        <button type="button" onClick={() => open(<AssignDialog overview={overview} map={map} onClose={close} />)}>
          Assign
        </button>
        {kind === 'survey' && (
          <>
            <a class="button" href={mapUrl(map, '/download')} download title="For another Hotwash">
              <Download size={15} /> Terrain file
            </a>
            <a class="button" href={mapUrl(map, '/export/ocap2')} download title="For an OCAP2 web server">
              <Download size={15} /> OCAP2 map
            </a>
          </>
        )}
        <button type="button" onClick={() => open(<RemoveDialog map={map} onClose={close} />)}>
          Remove
        </button>
      </footer>
    </li>
  );
}
