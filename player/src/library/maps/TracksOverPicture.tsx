import { t } from '../../messages/t';
import type { Bounds, TrackLine } from './api';
import { pathOf, SHAPE } from './sketch';

/** The picture shows just that box. */
export function TracksOverPicture({ source, box, lines }: { source: string; box: Bounds; lines: TrackLine[] }) {
  const [west, south, east, north] = box;
  const paths = lines.map(pathOf);
  return (
    <div class="map-picture" style={{ aspectRatio: SHAPE }}>
      {/* Keyed, so that new tracks are never shown over an old picture. */}
      <img key={source} src={source} alt="" />
      <svg
        viewBox={`${west} ${-north} ${east - west} ${north - south}`}
        role="img"
        aria-label={t('maps.tracksOverMap')}
      >
        <path class="halo" d={paths.join('')} />
        {[...new Set(lines.map(({ colour }) => colour))].map((colour) => (
          <path key={colour} stroke={colour} d={paths.filter((_, index) => lines[index].colour === colour).join('')} />
        ))}
      </svg>
    </div>
  );
}
