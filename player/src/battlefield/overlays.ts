import { computed } from '@preact/signals';
import type { Scene } from '../mission/scene';
import { type LayerName, shownMarkers, showsFaction } from '../rendering/display';
import type { Surface } from '../rendering/Surface';
import type { TopDownSurface } from '../rendering/TopDownSurface';
import type { Feature } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { stopAll } from '../ui/stopAll';
import { drawFlight, drawMine, drawObjective, drawSmoke, drawTreatments } from './draw';
import { drawMarkers } from './drawMarkers';
import { ObjectiveHistory } from './ObjectiveHistory';
import { type Projectile, ProjectileHistory } from './ProjectileHistory';

export function battlefieldOverlays({ recording, viewport, display }: Replay): Feature {
  const objectives = computed(() => new ObjectiveHistory(recording.events.items.value));
  const projectiles = computed(() => new ProjectileHistory(recording.markerChanges.items.value));
  const shown = (layer: LayerName) => !display.value.hidden.includes(layer);
  const factionOf = ({ owner, frame }: Projectile) => {
    const roster = recording.roster.value;
    return roster.identity(owner, frame)?.faction ?? roster.faction();
  };

  function drawGround(surface: TopDownSurface, { ms }: Scene): void {
    drawMarkers(surface, shownMarkers(recording, ms, display.value), ms);
    if (shown('objectives'))
      for (const objective of objectives.value.at(ms)) drawObjective(surface, objective, recording.roster.value);
    for (const { projectile, resting } of projectiles.value.at(ms)) {
      if (!resting) continue;
      // Both sides see smoke.
      if (projectile.kind === 'smoke' && shown('smoke')) drawSmoke(surface, resting, ms, projectile.colour);
      const faction = factionOf(projectile);
      if (projectile.kind === 'mine' && shown('mines') && showsFaction(display.value, faction))
        drawMine(surface, resting.place, faction);
    }
  }

  function drawAction(surface: Surface, scene: Scene): void {
    if (shown('treatments')) drawTreatments(surface, recording.events.items.value, scene, display.value);
    if (!shown('projectiles')) return;
    for (const sighting of projectiles.value.at(scene.ms)) {
      const { projectile, resting } = sighting;
      const isOnGround = projectile.kind === 'mine' || (resting && projectile.kind === 'smoke');
      if (!isOnGround && showsFaction(display.value, factionOf(projectile))) drawFlight(surface, sighting);
    }
  }

  return {
    run: () =>
      stopAll([
        viewport.overlay({ partOf: 'mission', beneath: true, draw: drawGround }),
        viewport.overlay({ partOf: 'mission', draw: drawAction }),
      ]),
  };
}
