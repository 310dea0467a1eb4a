import { joinFacts } from '../messages/format';
import { t } from '../messages/t';
import type { Place } from '../mission/grid';
import { wordLoss } from '../mission/lossWords';
import { wordTreatment } from '../mission/vocabulary';
import type { EventWords, Named } from '../replay/panels/EventLine';
import type { Debrief, Party, Spot, Treatment } from './types';
import { factionOf, formatDuration, formatMetres } from './wording';

/** A kill, a time down, a treatment or an engagement, as a line in a list and a pin on the map. */
export interface Moment extends EventWords {
  seconds: number;
  at?: Place;
  from?: Place;
  /** The entity whose incident it opens. */
  killed?: number;
  /** The same, for a hit. */
  hit?: number;
  /** The id of the chapter that it opens. */
  chapter?: string;
}

export function placeOf(spot: Spot | undefined): Place | undefined {
  return spot && { east: spot[0], north: spot[1] };
}

/** While kill counts are hidden an attacker has no name, and goes by their squad or side. */
export function named(debrief: Debrief, { name, squad, force }: Party): Named {
  const faction = factionOf(debrief, force);
  return { name: name || debrief.squads[squad ?? -1]?.name || faction.name, faction };
}

export function killMoment(debrief: Debrief, index: number): Moment {
  const { seconds, cause, victim, attacker, weapon, range, at, from } = debrief.kills[index];
  const by = attacker && cause !== 'self' ? named(debrief, attacker) : undefined;
  return {
    seconds,
    by,
    ...wordLoss(cause, victim.vehicle, by !== undefined),
    victim: named(debrief, victim),
    detail: joinFacts(weapon, range !== undefined && formatMetres(range)),
    at: placeOf(at),
    from: placeOf(from),
    killed: victim.entity,
  };
}

export function downMoment(debrief: Debrief, index: number): Moment {
  const { startSeconds, endSeconds, unit, at, outcome, aid } = debrief.downs[index];

  return {
    seconds: startSeconds,
    sentence: 'event.wentDown',
    victim: named(debrief, unit),
    detail: joinFacts(
      aid &&
        t(aid.medic ? 'debrief.aidFrom' : 'debrief.aid', {
          medic: aid.medic?.name,
          duration: formatDuration(aid.afterSeconds),
        }),
      t(`debrief.down.${outcome}`, { duration: formatDuration(endSeconds - startSeconds) }),
    ),
    at: placeOf(at),
  };
}

export function treatmentMoment(debrief: Debrief, treatment: Treatment): Moment {
  const { seconds, medic, patient, at } = treatment;
  return {
    seconds,
    ...wordTreatment(treatment, !medic ? 'unknown' : medic.entity === patient.entity ? 'self' : 'other'),
    by: medic && named(debrief, medic),
    victim: named(debrief, patient),
    at: placeOf(at),
  };
}

export function engagementMoment({ engagements, agenda }: Debrief, index: number): Moment {
  const { id, startSeconds, place } = engagements[index];
  const chapter = agenda.find((item) => item.id === id);
  return {
    seconds: startSeconds,
    text: chapter?.title ?? t('debrief.engagement'),
    detail: chapter?.summary ?? '',
    at: place,
    chapter: id,
  };
}
