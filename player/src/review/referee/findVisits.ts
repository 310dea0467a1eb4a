import { type Actor, buildScene, isAirborneKind, type Tick } from '../../mission/scene';
import { decodeChunk } from '../../recording/decodeChunk';
import type { Replay } from '../../replay/Replay';
import { Crossings, type Level, type Visit } from './Crossings';
import type { Zone } from './zones';

/** Higher than roofs and trees, in metres. */
export const OVERHEAD = 30;

/** Reads all of the recording that counts, past the cache, which keeps what is playing. */
export async function findVisits({ recording, ground }: Replay, zone: Zone, stop: AbortSignal): Promise<Visit[]> {
  const { fromMs, toMs } = recording.trim.peek() ?? recording.span.peek();
  const [roster, tracks, datum] = [
    recording.roster.peek(),
    recording.tracks.peek(),
    recording.verdicts.peek()?.heights,
  ];
  const outline = zone.outlineAt(zone.fromMs) ?? [];
  if (datum === 'sea') await Promise.all(outline.map(([east, north]) => ground.heightAt({ east, north })));

  function levelOf(actor: Actor): Level {
    const { aboveGround } = ground.elevation(actor, datum);
    if (aboveGround !== undefined) return aboveGround > OVERHEAD ? 'overhead' : 'ground';
    return isAirborneKind(actor.vehicle ?? actor) ? 'unknown' : 'ground';
  }

  const crossings = new Crossings(zone, levelOf);
  let last: Tick | undefined;
  for (const block of recording.manifest.peek().blocks.tracks) {
    if (block.lastMs < fromMs || block.firstMs > toMs) continue;
    const chunk = await decodeChunk(await recording.source.read(block.entry));
    // Lets the page draw between chunks.
    await new Promise((resolve) => setTimeout(resolve));
    stop.throwIfAborted();
    for (const [index, ms] of chunk.times.entries()) {
      if (ms < fromMs || ms > toMs) continue;
      const tick = { chunk, index, ms };
      const next = index + 1 < chunk.times.length ? { chunk, index: index + 1, ms: chunk.times[index + 1] } : undefined;
      crossings.take(buildScene(roster, ms, tick, next), last && tracks.isBroken(last.ms, ms));
      last = tick;
    }
  }
  return crossings.visits.sort((a, b) => a.fromMs - b.fromMs);
}
