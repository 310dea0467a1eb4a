import { findIncident } from '../debrief/incident/key';
import { joinFacts } from '../messages/format';
import { t } from '../messages/t';
import { clamp } from '../mission/clamp';
import { type LogEntry, textOf } from '../mission/log';
import { SPEEDS } from '../replay/Playback';
import type { Replay } from '../replay/Replay';
import type { Reel, Take, Words } from '../replay/reel';

const AROUND_MS = 10_000;
const SHORTEST_CLIP_MS = 5000;
/** An incident is longer where frames are far apart, and then has nothing for slow motion to show. */
const LONGEST_SLOWED_MS = 10_000;

/** What can be saved, as it was when the viewer asked. */
export interface Offer {
  ms: number;
  /** The view on the screen. */
  take: Take;
  /** The likeliest comes first. */
  reels: Reel[];
}

export function offerOf(replay: Replay): Offer {
  const { playback, viewport, display, features, log, hidesKills } = replay;
  const footage = features.value.flatMap((feature) => feature.footage?.() ?? []);
  const incident = findIncident(log.value, display.value.incident);
  const words = incident ? wordHarm(incident, hidesKills.value) : footage.find(({ words }) => words)?.words;
  const loop = playback.loop.value;
  // Nobody can catch the moment of a kill in a loop that is playing.
  const ms = incident && loop && playback.playing.value ? incident.ms : playback.ms.value;
  const within = (moment: number) => clamp(moment, playback.span.fromMs, playback.span.toMs);
  const { fromMs, toMs } = loop ?? { fromMs: within(ms - AROUND_MS), toMs: within(ms + AROUND_MS) };
  const fastest = SPEEDS.findLast((speed) => (toMs - fromMs) / speed >= SHORTEST_CLIP_MS) ?? 1;
  const overlays = viewport.overlays.filter(({ partOf }) => !partOf);
  const take: Take = {
    fromMs,
    toMs,
    ...(words ?? { title: '', text: '' }),
    speed:
      incident && toMs - fromMs > LONGEST_SLOWED_MS
        ? 1
        : Math.min(playback.speed.value, loop ? Math.max(1, fastest) : 1),
    area: viewport.area,
    selected: replay.selectedKey.value,
    following: replay.following.value,
    overlays: () => overlays,
  };
  const name = t(!loop ? 'clips.reel.around' : incident ? 'clips.reel.incident' : 'clips.reel.loop');
  const own = fromMs < toMs ? [{ name, takes: [take] }] : [];
  const others = footage.flatMap(({ reels }) => reels);
  return { ms, take, reels: words && !loop && !incident ? [...others, ...own] : [...own, ...others] };
}

/** Where kill counts are hidden, no sentence that leaves the site names an attacker. */
export function wordHarm(entry: LogEntry, hidesKills: boolean): Words {
  const { by, victim, category, label, detail } = entry;
  const verb = category === 'hit' ? 'hit' : victim?.kind === 'vehicle' ? 'destroyed' : 'killed';
  const told: LogEntry = hidesKills && by ? { ...entry, by: undefined, sentence: `event.loss.${verb}` } : entry;
  return { title: textOf(told), text: joinFacts(label, detail) };
}
