import type { MissionEvent, ObjectiveEvent } from '../recording/types';

/** What tells an objective from the others. */
export function objectiveKey({ id, kind, name }: ObjectiveEvent): string {
  return JSON.stringify(id || [kind, name]);
}

/** Leaves out each state that says nothing new, since a game sends them all again after a gap. */
export function onlyNews(events: readonly MissionEvent[]): MissionEvent[] {
  const latest = new Map<string, unknown>();
  const replace = (subject: string, state: unknown) => {
    const before = latest.get(subject);
    latest.set(subject, state);
    return before;
  };
  return events.filter((event) => {
    switch (event.type) {
      case 'task':
        return replace(`task ${event.id}`, event.state) !== event.state;
      case 'counter':
        return replace(`counter ${event.faction} ${event.name}`, event.value) !== event.value;
      case 'objective': {
        const attacker = event.contested ? (event.faction ?? '') : undefined;
        const before = replace(objectiveKey(event), attacker);
        // Without an id, a source does not say when an attack ends. Holding is news only after an attack.
        return (
          !event.removed && (event.contested ? !event.id || before !== attacker : !event.held || before !== undefined)
        );
      }
      default:
        return true;
    }
  });
}
