import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { t } from '../../messages/t';
import { getOrCreate } from '../../mission/getOrCreate';
import type { Subject } from '../../mission/Roster';
import { withRunUp } from '../../replay/pacing';
import { findMe, me } from '../../ui/me';
import { stopAll } from '../../ui/stopAll';
import { frameBox } from '../camera';
import type { DebriefSession } from '../DebriefSession';
import { LazyValue } from '../LazyValue';
import { showFigure } from '../statistics/showFigure';
import { COLUMNS, momentsOf, rowsOf } from '../statistics/tables';
import type { Chapter, FigureName } from '../types';
import { ME, openPerson } from './openPerson';
import type { PersonStory } from './types';

/** Whose operation is looked at. Each player goes by their index in the debrief, and nobody by -1. */
export class Spotlight {
  /** The players' ids in the site's history, by their keys. An offline file has none. */
  private readonly ids = new LazyValue(() =>
    this.session.fetch<Record<string, string>>('/players').catch((): Record<string, string> => ({})),
  );
  /** Where the playhead was put to show the whole route. */
  private readonly overviewMs = signal<number | undefined>(undefined);

  /** Missing until all is there that says who is who. */
  readonly players = computed(() => {
    const { verdicts, roster } = this.session.replay.recording;
    const [debrief, ids] = [this.session.analysis.result.value, this.ids.result.value];
    if (!debrief || !verdicts.value || !ids) return undefined;
    return debrief.players.map(({ name, key }) => ({ name, key, id: ids[key], subject: roster.value.subject(key) }));
  });
  /** A new debrief numbers everything anew. */
  private readonly stories = computed(
    () => this.session.analysis.result.value && new Map<number, LazyValue<PersonStory>>(),
  );

  readonly mine = computed(() => findMe(this.players.value ?? []));
  /** Whose page is open. */
  readonly open = computed(() => {
    const { display, recording } = this.session.replay;
    return this.indexOf(recording.roster.value.subject(display.value.person ?? ''));
  });
  readonly selected = computed(() => this.indexOf(this.session.replay.selected.value));
  readonly story = computed(() => this.storyOf(this.open.value)?.result.value);
  /** Whose moments the timeline picks out. */
  readonly marked = computed(() =>
    this.storyOf([this.selected, this.open, this.mine].find(({ value }) => value >= 0)?.value ?? -1),
  );
  readonly highlights = computed(
    (): Chapter[] => this.story.value?.highlights.map((highlight) => ({ ...highlight, type: 'highlight' })) ?? [],
  );
  /** Whether the route is the subject of the picture, and not the mission. */
  readonly inOverview = computed(() => {
    const { playback, following } = this.session.replay;
    return playback.ms.value === this.overviewMs.value && !playback.playing.value && !following.value;
  });

  constructor(readonly session: DebriefSession) {}

  /** Runs until the returned function is called. */
  run(): () => void {
    const { session } = this;
    const { replay } = session;
    const linked = computed(() => replay.display.value.person);
    return stopAll([
      // A mission joins the history only when it is over.
      session.final.subscribe(() => this.ids.renew()),
      effect(() => void (session.available.value && this.ids.load())),
      this.marked.subscribe((story) => story?.load()),
      this.highlights.subscribe((highlights) => {
        session.personsChapters.value = highlights;
      }),
      effect(() => {
        const mine = this.players.value?.[this.mine.value];
        if (!mine) return;
        if (mine.id && !me.peek()?.id) me.value = { name: mine.name, id: mine.id };
        if (linked.value === ME && !replay.led.value) untracked(() => replay.change({ person: mine.key }));
      }),
      effect(() => {
        const story = this.story.value;
        if (story && !replay.led.value && (session.introducesPerson.value || replay.display.value.figure))
          untracked(() => this.introduce(story));
      }),
    ]);
  }

  storyOf(index: number): LazyValue<PersonStory> | undefined {
    const stories = this.stories.value;
    if (!stories || index < 0) return undefined;
    return getOrCreate(stories, index, () => new LazyValue(() => this.fetchStory(index)));
  }

  show(index: number): void {
    openPerson(this.session, this.players.value?.[index]?.key ?? ME);
  }

  /** Pauses just before their last death or their best moment, with all their route in view. */
  showRoute({ peakSeconds, box }: PersonStory): void {
    const { replay } = this.session;
    const ms = this.session.msAt(peakSeconds);
    batch(() => {
      this.session.closeChapter();
      replay.playback.pause();
      replay.playback.loop.value = undefined;
      replay.playback.seek(withRunUp({ fromMs: ms, toMs: ms }, replay.playback.span).fromMs);
      this.overviewMs.value = replay.playback.ms.value;
    });
    if (box) frameBox(replay, box);
  }

  /** Leaves the page, and stays with them on the map. Before they join, it goes to where they do. */
  follow(): void {
    const { replay } = this.session;
    const subject = this.players.value?.[this.open.value]?.subject;
    if (!subject) return;
    replay.beforeJump();
    batch(() => {
      this.session.closeChapter();
      replay.change({ person: undefined });
      replay.find(subject);
      replay.following.value = true;
      replay.wantsFraming.value = true;
    });
  }

  /** Shows what a page opens with: the figure or highlight that its link names, or else the route. */
  private introduce(story: PersonStory): void {
    const { session } = this;
    const { replay } = session;
    const { figure = '', chapter } = replay.display.value;
    const debrief = session.analysis.result.value;
    const highlight = this.highlights.value.find(({ id }) => id === chapter);
    const seeks = session.introducesPerson.value;
    session.introducesPerson.value = false;
    replay.change({ figure: undefined });
    if (highlight) session.openChapter(highlight);
    else if (seeks) this.showRoute(story);

    const row = debrief && rowsOf(debrief, 'people')[this.open.value];
    if (row && Object.hasOwn(COLUMNS, figure) && momentsOf(debrief, row.figures, figure as FigureName).length > 0)
      showFigure(session, debrief, 'people', row, figure as FigureName);
  }

  private indexOf(subject: Subject | undefined): number {
    return (subject && this.players.value?.findIndex((player) => player.subject === subject)) ?? -1;
  }

  private async fetchStory(index: number): Promise<PersonStory> {
    const { analysis } = this.session;
    const story = await this.session.fetch<PersonStory>(`/debrief/players/${index}`);
    if (story.key === analysis.result.peek()?.players[index]?.key) return story;
    // The server's debrief is newer than ours, and numbers the players differently.
    analysis.renew();
    throw new Error(t('squad.outOfDate'));
  }
}
