import type { Actor, Whereabouts } from './scene';

/** `hotwash_island` reads as `Hotwash Island`. */
export function worldName(slug: string): string {
  return slug.replace(/[_-]+/g, ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}

export function gameName(game: string): string {
  return game === 'reforger' ? 'Arma Reforger' : game === 'arma3' ? 'Arma 3' : game;
}

/** `1 kill`, `2 kills`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** In the viewer's own time zone. It avoids Intl, whose first use would hold up the first frame. */
export function formatDay(instant: string): string {
  const date = new Date(instant);
  return Number.isNaN(date.getTime()) ? '' : `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
}

/** A player who has left, or gone to spectate, leaves their body to the AI. That matters only while it lives. */
export function isAi({ identity, actor }: Whereabouts): boolean {
  if (identity.kind !== 'unit' || identity.player) return false;
  return !identity.subject.isPlayer || (actor !== undefined && actor.life !== 'dead');
}

export function stateName(actor: Actor | undefined): string {
  if (!actor) return 'Not in the mission';
  if (actor.identity.kind === 'vehicle') return actor.life === 'dead' ? 'Destroyed' : 'Intact';
  return { alive: 'Alive', unconscious: 'Down', dead: 'Dead' }[actor.life];
}

export function titleOf({ title }: { title: string }): string {
  return title || 'Untitled mission';
}
