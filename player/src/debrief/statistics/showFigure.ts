import type { Replay } from '../../replay/Replay';
import { frameSpots } from '../camera';
import { goToMoment } from '../MomentList';
import type { Debrief, FigureName } from '../types';
import { momentsOf, type Row, type TableName } from './tables';

/** Leads from a figure to the map: to its moments, or where it has none, to whoever it is about. */
export function showFigure(replay: Replay, debrief: Debrief, table: TableName, row: Row, column: FigureName): void {
  const moments = momentsOf(debrief, row.figures, column);
  const { widest, side } = row.figures;
  if (column === 'longestKill' && moments.length > 0) {
    goToMoment(replay, moments[0]);
    return;
  }
  replay.beforeJump();
  if (column === 'spread' && widest) {
    const { seconds, east, north, metres } = widest;
    replay.change({ stats: undefined });
    replay.playback.seek(replay.debrief.msAt(seconds));
    frameSpots(
      replay,
      [-2, 2].map((reach) => ({ east: east + reach * metres, north: north + reach * metres })),
    );
  } else if (moments.length > 0 || table === 'weapons' || column === 'shots' || column === 'hits') {
    replay.change({ moments: `${table}.${row.index}.${column}` });
    frameSpots(
      replay,
      moments.flatMap(({ at, from }) => [at ?? [], from ?? []].flat()),
    );
  } else if (table === 'sides') {
    replay.change({ stats: undefined, heat: 'presence', side });
  } else {
    follow(replay, debrief, row);
  }
}

/** Follows a person, or a squad's first member, from where they come into the battle. */
export function follow(replay: Replay, { idleSeconds }: Debrief, { figures }: Row): void {
  const { recording, playback } = replay;
  const roster = recording.roster.value;
  const subjects = (figures.entities ?? []).flatMap((id) => roster.subjectsOf(id));
  const subject =
    subjects.find(({ identities }) => identities.some(({ name }) => name === figures.name)) ?? subjects[0];
  if (!subject) return;
  const { fromFrame } = subject.identities[0];
  replay.change({ stats: undefined });
  playback.seek(Math.max(replay.debrief.msAt(idleSeconds), recording.tracks.value.roughMsOf(fromFrame)));
  replay.select(subject);
  replay.following.value = true;
  replay.wantsFraming.value = true;
}
