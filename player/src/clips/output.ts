import { BufferTarget, Mp4OutputFormat, Output, type VideoCodec, type VideoSource, WebMOutputFormat } from 'mediabunny';

/** A file of all that `fill` adds to the source: MP4 for H.264, and WebM for any other codec. */
export async function writeVideo(
  codec: VideoCodec,
  source: VideoSource,
  frameRate: number,
  fill: () => Promise<void>,
): Promise<Blob> {
  // With its index at the front, a chat can play it before it has all of it.
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  output.addVideoTrack(source, { frameRate });
  try {
    await output.start();
    await fill();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
}
