import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { downMoment, killMoment, type Moment, named, placeOf, treatmentMoment } from '../moments';
import type { Debrief } from '../types';
import { formatMetres } from '../wording';
import type { Life, OwnMoment, PersonStory } from './types';

/** One of a player's moments, as a line in a list and a pin on the map. */
export function momentOf(debrief: Debrief, own: OwnMoment): Moment {
  const { seconds } = own;
  switch (own.kind) {
    case 'kill':
    case 'death':
      return killMoment(debrief, own.index);
    case 'down':
      return downMoment(debrief, own.index);
    case 'treatment':
      return treatmentMoment(debrief, (debrief.treatments ?? [])[own.index]);
    case 'move':
      return { seconds, text: own.text, detail: '', at: placeOf(own.at) };
    case 'wound': {
      const { victim, attacker, hits, weapon, range, from } = own.wound;
      return {
        seconds,
        sentence: attacker ? 'event.attack.hit' : 'event.loss.hit',
        by: attacker && named(debrief, attacker),
        victim: named(debrief, victim),
        detail: joinFacts(hits > 1 && t('person.hits', { hits }), weapon, range !== undefined && formatMetres(range)),
        at: placeOf(own.at),
        from: placeOf(from),
        hit: victim.entity,
      };
    }
  }
}

/** The last life that has begun by a time, or else the first. */
export function lifeAt({ lives }: PersonStory, seconds: number): Life | undefined {
  return lives.findLast(({ startSeconds }) => startSeconds <= seconds) ?? lives[0];
}

export function routeOf({ route }: PersonStory, { startSeconds, endSeconds }: Life) {
  return route.filter(({ points: [[start]] }) => start >= Math.floor(startSeconds) && start < endSeconds);
}
