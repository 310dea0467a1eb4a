import {
  BlobSource,
  type EncodedPacket,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  Input,
  MATROSKA,
  MP4,
  WEBM,
} from 'mediabunny';
import { t } from '../messages/t';
import type { Film } from './film';
import { writeVideo } from './output';

const TYPES = ['video/mp4;codecs=avc1', 'video/webm;codecs=vp8'];

/** Encodes over plain HTTP too, but no faster than the clip plays. */
export async function encode(film: Film, bitsPerSecond: number): Promise<Blob> {
  return evenOut(await record(film, bitsPerSecond), film);
}

async function record({ canvas, frames, framesPerSecond, draw }: Film, videoBitsPerSecond: number): Promise<Blob> {
  const mimeType = TYPES.find((type) => window.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) throw new Error(t('clips.noEncoder'));
  // The recorder takes a frame whenever its canvas is drawn on, which this one is once for each frame.
  const screen = canvas.cloneNode() as HTMLCanvasElement;
  const context = screen.getContext('2d', { alpha: false });
  // A chat shows the first frame until it is played, so that must not be blank.
  await draw(0);
  context?.drawImage(canvas, 0, 0);
  const stream = screen.captureStream();
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond });
  const recorded = new Promise<Blob>((resolve) =>
    recorder.addEventListener('dataavailable', ({ data }) => resolve(data)),
  );
  const frameMs = 1000 / framesPerSecond;
  recorder.start();
  try {
    for (let frame = 1, due = performance.now() + frameMs; frame < frames; frame++) {
      await draw(frame);
      // These stop in a hidden tab, where the recorder would miss the frame.
      let now = await nextPaint();
      while (now < due) now = await nextPaint();
      due = Math.max(due, now - frameMs / 2) + frameMs;
      if (recorder.state === 'inactive') throw new Error(t('clips.recorderStopped'));
      context?.drawImage(canvas, 0, 0);
    }
    // The last frames are still on their way through the encoder.
    await new Promise((resolve) => setTimeout(resolve, 500));
  } finally {
    recorder.stop();
    for (const track of stream.getTracks()) track.stop();
  }
  return recorded;
}

function nextPaint(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** A recorder times its frames by the clock, waits for tiles included, and writes no length. This mends both. */
async function evenOut(recorded: Blob, { framesPerSecond }: Film): Promise<Blob> {
  const input = new Input({ source: new BlobSource(recorded), formats: [MP4, WEBM, MATROSKA] });
  const track = await input.getPrimaryVideoTrack();
  const [codec, decoderConfig] = [await track?.getCodec(), await track?.getDecoderConfig()];
  if (!track || !codec || !decoderConfig) throw new Error(t('clips.recorderStopped'));
  const packets: EncodedPacket[] = [];
  for await (const packet of new EncodedPacketSink(track).packets()) packets.push(packet);
  // They come in the order of decoding, which need not be that of showing.
  const frameOf = new Map(
    packets.toSorted((a, b) => a.timestamp - b.timestamp).map((packet, frame) => [packet, frame]),
  );
  const source = new EncodedVideoPacketSource(codec);
  return writeVideo(codec, source, framesPerSecond, async () => {
    for (const packet of packets) {
      const timestamp = (frameOf.get(packet) ?? 0) / framesPerSecond;
      await source.add(packet.clone({ timestamp, duration: 1 / framesPerSecond }), { decoderConfig });
    }
  });
}
