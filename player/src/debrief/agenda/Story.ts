import type { Chapter, Debrief, Finding, Phase, PhaseChapter } from '../types';

/** Within one phase, so that no phase crowds out the others. */
const MOST_HIGHLIGHTS = { movement: 2, item: 2 };
/** A movement is a big one with this share of the largest one's units. */
const BIG_SHARE = 0.3;
const FEWEST_UNITS = 4;

/** A debrief as chapters, in the order in which they are told. */
export class Story {
  readonly phases: PhaseChapter[];
  readonly findings: (Finding & { type: 'finding' })[];
  /** Each phase in which something happened, followed by its big movements and its most important fights and losses. */
  readonly highlights: Chapter[];
  private readonly all: Chapter[];

  constructor({ phases, movements, agenda, findings }: Pick<Debrief, 'phases' | 'movements' | 'agenda' | 'findings'>) {
    const partsOf = (phase: Phase) =>
      [
        ...phase.movements.map((index) => ({ ...movements[index], type: 'movement' as const })),
        ...phase.agenda.map((index) => ({ ...agenda[index], type: 'item' as const })),
      ].sort((a, b) => a.startSeconds - b.startSeconds);
    this.phases = phases.map((phase, index) => ({ ...phase, type: 'phase', number: index + 1, parts: partsOf(phase) }));
    this.findings = findings.map((finding) => ({ ...finding, type: 'finding' }));
    this.all = [...this.phases.flatMap((phase) => [phase, ...phase.parts]), ...this.findings];

    const big = movements.reduce((most, { units }) => Math.max(most, BIG_SHARE * units), FEWEST_UNITS);
    this.highlights = this.phases.flatMap((phase) => {
      const moves = phase.parts.filter((part) => part.type === 'movement').filter(({ units }) => units >= big);
      const items = phase.parts.filter((part) => part.type === 'item').filter(({ highlight }) => highlight);
      const chosen: Chapter[] = [
        ...moves.sort((a, b) => b.units - a.units).slice(0, MOST_HIGHLIGHTS.movement),
        // A skirmish has only one phase to fill.
        ...items.sort((a, b) => a.rank - b.rank).slice(0, phases.length > 2 ? MOST_HIGHLIGHTS.item : undefined),
      ];
      if (phase.kind === 'waiting' && items.length === 0) return [];
      return [phase, ...phase.parts.filter((part) => chosen.includes(part))];
    });
  }

  find(id: string | undefined): Chapter | undefined {
    return this.all.find((chapter) => chapter.id === id);
  }

  phaseOf(chapter: Chapter): PhaseChapter | undefined {
    return this.phases.find((phase) => phase === chapter || phase.parts.some((part) => part === chapter));
  }

  /** Along the phases and then the findings. From within a phase, along its parts first. */
  next(chapter: Chapter, direction: 1 | -1): Chapter | undefined {
    const unfolded = chapter.type === 'phase' ? undefined : this.phaseOf(chapter);
    const row = [
      ...this.phases.flatMap((phase) => [phase, ...(phase === unfolded ? phase.parts : [])]),
      ...this.findings,
    ];
    return row[row.indexOf(chapter as (typeof row)[number]) + direction];
  }

  /** What has become of a chapter of an earlier debrief: the one with its id, or else its like that shares most of its time. */
  heirOf(old: Chapter): Chapter | undefined {
    const shared = ({ startSeconds, endSeconds }: Chapter) =>
      Math.min(endSeconds, old.endSeconds) - Math.max(startSeconds, old.startSeconds);
    const alike = this.all.filter(({ type, kind }) => type === old.type && (type === 'phase' || kind === old.kind));
    return (
      this.find(old.id) ?? alike.filter((chapter) => shared(chapter) >= 0).sort((a, b) => shared(b) - shared(a))[0]
    );
  }
}
