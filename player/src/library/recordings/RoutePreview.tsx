import { useEffect, useRef, useState } from 'preact/hooks';
import { Tiles } from '../../rendering/Tiles';
import { hasTiles, type MapInfo } from '../../site/maps';
import { recordingUrl } from '../../site/recordings';
import { request } from '../../site/request';
import { theme } from '../../ui/theme';
import { useLatest } from '../../ui/useLatest';
import type { Entry } from '../api';

/** Where each side went. The map follows once the browser has sent for that, which it does only for rows in sight. */
export function RoutePreview({ entry }: { entry: Entry }) {
  const src = recordingUrl(entry.id, `/preview.svg?v=${entry.revision}`);
  const map = entry.map?.layers.find(hasTiles);
  const [loaded, setLoaded] = useState(false);
  const box = useLatest(() => (loaded && map ? boxOf(src) : undefined), [loaded, src, map?.id]);
  return (
    <>
      {map && box && <Ground map={map} box={box} />}
      <img src={src} alt="" loading="lazy" onLoad={() => setLoaded(true)} />
    </>
  );
}

/** West, south, east and north. The picture is in the browser's cache by now. */
function boxOf(src: string): Promise<number[] | undefined> {
  return request(src)
    .then((answer) => answer.text())
    .then((svg) => /data-box="([^"]+)"/.exec(svg)?.[1].split(',').map(Number))
    .catch(() => undefined);
}

function Ground({ map, box }: { map: MapInfo; box: number[] }) {
  const element = useRef<HTMLCanvasElement>(null);
  const look = theme.value;
  useEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0) return;
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.scale(devicePixelRatio, devicePixelRatio);
    const [west, , east, north] = box;
    let shown = true;
    const draw = () =>
      shown && tiles.draw({ context, west, north, width, height, metresPerPixel: (east - west) / width });
    const tiles: Tiles = new Tiles(map, look, draw);
    draw();
    return () => {
      shown = false;
    };
  }, [map.id, map.revision, box, look]);
  return <canvas ref={element} />;
}
