import { t } from '../messages/t';
import type { Actor, Whereabouts } from './scene';

/** `hotwash_island` reads as `Hotwash Island`. */
export function worldName(slug: string): string {
  return slug.replace(/[_-]+/g, ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}

export function gameName(game: string): string {
  return game === 'reforger' ? 'Arma Reforger' : game === 'arma3' ? 'Arma 3' : game;
}

/** A player who has left, or gone to spectate, leaves their body to the AI. That matters only while it lives. */
export function isAi({ identity, actor }: Whereabouts): boolean {
  if (identity.kind !== 'unit' || identity.player || identity.nobody) return false;
  return !identity.subject.isPlayer || (actor !== undefined && actor.life !== 'dead');
}

export function stateName(actor: Actor | undefined): string {
  if (!actor) return t('mission.notInMission');
  if (actor.identity.kind === 'vehicle') return actor.life === 'dead' ? t('mission.destroyed') : t('mission.intact');
  return t(`life.${actor.life}`);
}

export function titleOf({ title }: { title: string }): string {
  return title || t('mission.untitledMission');
}
