import { expect, test } from 'vitest';
import { type DatedMarker, MarkerHistory } from '../mission/MarkerHistory';
import { iconSymbol, MARKER_SYMBOLS } from '../rendering/markerSymbols';
import { freshness, prominence } from './prominence';

const MINUTE = 60_000;
const marker = (style: Partial<DatedMarker>): DatedMarker => ({ id: 'm', ms: 0, position: [0, 0, 0], ...style });

test.each(
  Object.entries({
    none: 'Empty EmptyIcon zoneTrigger',
    dot: 'mil_dot hd_dot_noShadow Contact_pencilDot2 dot-2',
    arrow: 'mil_arrow hd_arrow Contact_arrowSmall2',
    attack: 'mil_arrow2 loc_Attack direction-of-attack-main',
    objective: 'mil_objective objective-marker Contact_pencilTask1',
    flag: 'Flag hd_flag flag-3',
    end: 'mil_end hd_end',
    defend: 'loc_defend Contact_defenseLine',
    warning: 'hd_warning mark-exclamation',
    question: 'mil_unknown mark-question-2',
    pickUp: 'mil_pickup pick-up',
    respawn: 'respawn_inf respawn_unknown respawn_plane',
    minefield: 'Minefield MinefieldAP mine-field',
    mine: 'loc_mine mine-single magIcons/gear_mine_AT_CA.paa',
    smoke: 'magIcons/gear_smokegrenade_white_ca.paa',
    projectile: 'magIcons/gear_M67_CA.paa',
    church: 'loc_Cross loc_Chapel',
    cross: 'cross',
    supplies: 'loc_Box loc_container',
    box: 'mil_box',
    tower: 'loc_WaterTower loc_Lighthouse',
    medical: 'loc_Hospital heal',
    rock: 'loc_Rock',
    other: 'mkk_marker_4 legend rocket constructor',
  }),
)('draws as %s: %s', (name, icons) => {
  for (const icon of icons.split(' '))
    expect(iconSymbol(icon), icon).toBe(MARKER_SYMBOLS[name as keyof typeof MARKER_SYMBOLS]);
});

test("each of Arma 3's NATO markers has a symbol of its own, and its side's colour", () => {
  const branches = `inf motor_inf mech_inf armor recon air plane uav naval med art mortar hq support maint service
    installation antiair Ordnance unknown`.split(/\s+/);
  const icons = ['b', 'o', 'n'].flatMap((side) => branches.map((branch) => `${side}_${branch}`));
  expect(new Set(icons.map((icon) => iconSymbol(icon).path)).size).toBe(icons.length);
  expect(['b_inf', 'o_inf', 'n_inf'].map((icon) => iconSymbol(icon).side)).toEqual(['WEST', 'EAST', 'GUER']);
});

test('a flag names its nation, and a letter is written', () => {
  expect(iconSymbol('flag_Russia').caption).toBe('Russia');
  expect(iconSymbol('loc_LetterB').letter).toBe('B');
});

test("from afar an old report goes before a new one, a bare one before one with text, and the mission's never", () => {
  const at = (style: Partial<DatedMarker>, minutes: number, metresPerPixel: number) =>
    prominence(marker(style), MARKER_SYMBOLS.dot, minutes * MINUTE, metresPerPixel);
  const report = { faction: 'WEST', text: 'AT' };
  expect([1, 30].map((minutes) => at(report, minutes, 5).labelled)).toEqual([true, false]);
  expect([1, 30].map((minutes) => at(report, minutes, 10).opacity > 0)).toEqual([true, false]);
  expect(at({ faction: 'WEST' }, 1, 10).opacity).toBe(0);
  expect(at({}, 90, 100).opacity).toBeGreaterThan(0.4);
  expect(at(report, 90, 1)).toMatchObject({ opacity: 0.5, labelled: true });
});

test('moving a report makes it fresh again', () => {
  const history = new MarkerHistory([
    { ...marker({ author: 0 }), type: 'marker', frame: 0 },
    { type: 'markerMoved', id: 'm', position: [9, 0, 0], frame: 1, ms: 20 * MINUTE },
  ]);
  expect([19 * MINUTE, 21 * MINUTE].map((ms) => freshness(history.at(ms)[0], ms))).toEqual([0, 1]);
});
