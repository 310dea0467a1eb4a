/** Frames to be made into a video. */
export interface Film {
  canvas: HTMLCanvasElement;
  frames: number;
  framesPerSecond: number;
  /** Resolves once that frame is on the canvas. */
  draw(frame: number): Promise<void>;
}

export type Encoder = (film: Film, bitsPerSecond: number) => Promise<Blob>;

/** What Discord takes from a member who does not pay. */
export const MOST_BYTES = 10 * 2 ** 20;
/** An encoder only aims at its rate. */
const AIMED_SHARE = 0.8;
/** A map looks no better with more. */
const MOST_BITS_PER_SECOND = 3_000_000;
const MOST_TRIES = 3;

/** Encodes again, at a lower rate, while the video comes out too large. Gives nothing if that does not help. */
export async function encodeToFit(film: Film, encode: Encoder): Promise<Blob | undefined> {
  const aimedBytes = AIMED_SHARE * MOST_BYTES;
  let rate = Math.min(MOST_BITS_PER_SECOND, (8 * aimedBytes * film.framesPerSecond) / film.frames);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const video = await encode(film, Math.round(rate));
    if (video.size < MOST_BYTES) return video;
    rate *= aimedBytes / video.size;
  }
  return undefined;
}
