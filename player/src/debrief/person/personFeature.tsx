import './person.css';
import { computed, effect } from '@preact/signals';
import { BookUser, UserRound } from 'lucide-preact';
import { t } from '../../messages/t';
import { locate, type Scene } from '../../mission/scene';
import { showsFaction } from '../../rendering/display';
import type { Overlay } from '../../rendering/overlay';
import type { Surface } from '../../rendering/Surface';
import type { Feature } from '../../replay/Feature';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { stopAll } from '../../ui/stopAll';
import { ThisIsMe } from '../../ui/ThisIsMe';
import { footageOf, type Star } from '../agenda/footageOf';
import type { DebriefSession } from '../DebriefSession';
import { factionOf } from '../wording';
import { drawHalo, drawOperation, drawWaySoFar } from './drawPerson';
import { PersonMarks } from './PersonMarks';
import { PersonPanel } from './PersonPanel';
import { Spotlight } from './Spotlight';

/** One player's operation: their page, their route on the map and their marks on the timeline. */
export function personFeature(session: DebriefSession, others: Feature['slots']): Feature {
  const spotlight = new Spotlight(session);
  return {
    slots: {
      ...others,
      topBar: <MyOperation spotlight={spotlight} />,
      opening: <MyOperation spotlight={spotlight} inWords />,
      selection: <CardButtons spotlight={spotlight} />,
      timeline: <PersonMarks spotlight={spotlight} />,
      person: <PersonPanel spotlight={spotlight} />,
    },
    run: () => stopAll([spotlight.run(), keepDrawn(spotlight)]),
    footage: () => footageOf(session, starOf(spotlight)),
  };
}

function MyOperation({ spotlight, inWords }: { spotlight: Spotlight; inWords?: boolean }) {
  if (!spotlight.players.value?.length) return null;
  const Kind = inWords ? Button : IconButton;
  return <Kind icon={UserRound} label={t('person.myOperation')} onClick={() => spotlight.show(spotlight.mine.value)} />;
}

function CardButtons({ spotlight }: { spotlight: Spotlight }) {
  const index = spotlight.selected.value;
  const player = spotlight.players.value?.[index];
  if (!player) return null;
  const isMe = index === spotlight.mine.value;
  return (
    <div class="person-buttons">
      <Button
        icon={BookUser}
        label={t(isMe ? 'person.myOperation' : 'person.theirOperation')}
        onClick={() => spotlight.show(index)}
      />
      <ThisIsMe who={player} isMe={isMe} />
    </div>
  );
}

function starOf(spotlight: Spotlight): Star | undefined {
  const [told, overlay] = [spotlight.story.value, overlayOf(spotlight, true)];
  return told && overlay && { name: told.name, words: { title: told.headline, text: told.summary }, overlay };
}

/** Draws the player whose page is open, unless another view covers it. */
function keepDrawn(spotlight: Spotlight): () => void {
  const { replay, chapter } = spotlight.session;
  const covered = computed(() => {
    const { incident, moments, squads, stats } = replay.display.value;
    return !!(incident || moments || squads || stats);
  });
  return effect(() => {
    const overlay = covered.value ? undefined : overlayOf(spotlight, !!chapter.value);
    return overlay && replay.viewport.overlay(overlay);
  });
}

function overlayOf({ session, story, players, open, inOverview }: Spotlight, inChapter: boolean): Overlay | undefined {
  const { replay } = session;
  const [told, debrief] = [story.value, session.analysis.result.value];
  if (!told || !debrief) return undefined;
  const subject = players.value?.[open.value]?.subject;
  const draw = (surface: Surface, scene: Scene) => {
    if (!showsFaction(replay.display.peek(), factionOf(debrief, told.force))) return;
    const now = (scene.ms - replay.startMs) / 1000;
    if (inChapter || replay.playback.playing.peek()) drawWaySoFar(surface, told, now);
    else drawOperation(surface, debrief, told, now);
    const actor = subject && locate(subject, scene)?.actor;
    if (actor) drawHalo(surface, actor, told.name);
  };
  return { dims: inOverview.value && !inChapter, draw };
}
