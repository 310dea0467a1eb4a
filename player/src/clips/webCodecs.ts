import { CanvasSource, getFirstEncodableVideoCodec, Quality } from 'mediabunny';
import { t } from '../messages/t';
import type { Film } from './film';
import { writeVideo } from './output';

/** The map mostly stands still, so key frames are most of the file. */
const KEY_FRAME_SECONDS = 10;

/** Encodes as fast as the frames can be drawn. Browsers offer this only over HTTPS and on their own machine. */
export async function encode({ canvas, frames, framesPerSecond, draw }: Film, bitrate: number): Promise<Blob> {
  const quality = new Quality({ bitrate });
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height, quality });
  if (!codec) throw new Error(t('clips.noEncoder'));
  const source = new CanvasSource(canvas, { codec, quality, keyFrameInterval: KEY_FRAME_SECONDS });
  return writeVideo(codec, source, framesPerSecond, async () => {
    for (let frame = 0; frame < frames; frame++) {
      await draw(frame);
      await source.add(frame / framesPerSecond, 1 / framesPerSecond);
    }
  });
}
