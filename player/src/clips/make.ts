import { t } from '../messages/t';
import { formatElapsed } from '../mission/clocks';
import { titleOf } from '../mission/wording';
import type { Replay } from '../replay/Replay';
import type { Cut, Frame } from './Cut';
import { encodeToFit } from './film';
import { Studio } from './Studio';

export const PICTURE_PIXEL_RATIO = 2;
/** It gives sides that are multiples of 16, as some phones' encoders need. */
const CLIP_PIXEL_RATIO = 1.5;
/** A longer clip has fewer frames a second, so that each has enough bits. */
const LONGEST_SMOOTH_MS = 60_000;
const LONGEST_NAME = 60;

export const hasWebCodecs = () => 'VideoEncoder' in window;

export async function makePicture(replay: Replay, frame: Frame, cancel: AbortSignal): Promise<File> {
  const studio = await Studio.open(replay, PICTURE_PIXEL_RATIO, cancel);
  await studio.draw(frame).finally(() => studio.close());
  const picture = await new Promise<Blob | null>((resolve) => studio.canvas.toBlob(resolve, 'image/png'));
  if (!picture) throw new Error(t('clips.noEncoder'));
  return fileOf(picture, replay, frame.ms);
}

/** `onFrame` is given each frame, and the share of them that is done. */
export async function makeClip(
  replay: Replay,
  cut: Cut,
  cancel: AbortSignal,
  onFrame: (canvas: HTMLCanvasElement, share: number) => void,
): Promise<File> {
  const [studio, { encode }] = await Promise.all([
    Studio.open(replay, CLIP_PIXEL_RATIO, cancel),
    hasWebCodecs() ? import('./webCodecs') : import('./mediaRecorder'),
  ]);
  const framesPerSecond = cut.lengthMs > LONGEST_SMOOTH_MS ? 15 : 25;
  const frames = Math.max(1, Math.round((cut.lengthMs / 1000) * framesPerSecond));
  async function draw(frame: number) {
    await studio.draw(cut.frameAt((1000 * frame) / framesPerSecond));
    onFrame(studio.canvas, frame / frames);
  }
  const video = await encodeToFit({ canvas: studio.canvas, frames, framesPerSecond, draw }, encode).finally(() =>
    studio.close(),
  );
  if (!video) throw new Error(t('clips.tooLarge'));
  return fileOf(video, replay, cut.frameAt(0).ms);
}

/** Named for the recording and the moment, as in `Dawn-raid-54-45.mp4`. */
function fileOf(blob: Blob, { details, recording, startMs }: Replay, ms: number): File {
  const title = [...(details.value?.title || titleOf(recording.manifest.value.mission))]
    .slice(0, LONGEST_NAME)
    .join('');
  const words = `${title} ${formatElapsed(ms - startMs)}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return new File([blob], `${words.join('-')}.${blob.type.split('/')[1]}`, { type: blob.type });
}
