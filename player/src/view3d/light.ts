import { Vector3 } from 'three';
import { clamp } from '../mission/clamp';

/** Where a recording has no clock. */
const AFTERNOON = 15.5;

/** Red, green and blue of each: at night, with the sun on the horizon, and by day. Night is as bright as a map needs. */
const COLOURS = {
  sunlight: [
    [0.36, 0.42, 0.54],
    [0.92, 0.62, 0.36],
    [0.78, 0.72, 0.6],
  ],
  skylight: [
    [0.3, 0.35, 0.48],
    [0.46, 0.46, 0.58],
    [0.42, 0.47, 0.56],
  ],
  haze: [
    [0.13, 0.18, 0.29],
    [0.86, 0.68, 0.57],
    [0.8, 0.85, 0.9],
  ],
  zenith: [
    [0.03, 0.05, 0.12],
    [0.22, 0.3, 0.52],
    [0.42, 0.6, 0.82],
  ],
};

/** What every shader knows of the light and the air. */
export const AIR = `
uniform vec3 sun, sunlight, skylight, haze, zenith;
uniform float visibility;
vec3 lit(vec3 colour, vec3 normal) {
  return colour * (skylight * (0.8 + 0.2 * normal.z) + sunlight * max(0.0, dot(normal, sun)));
}
vec3 hazed(vec3 colour, vec3 at) {
  float far = distance(at, cameraPosition) / visibility;
  return mix(colour, haze, max(1.0 - exp(-1.5 * far), smoothstep(0.6, 1.0, far)));
}`;

/** The uniforms of `AIR`. No recording has a latitude, so the sun rises at six and sets at six. */
export class Light {
  readonly uniforms = {
    sun: { value: new Vector3() },
    sunlight: { value: new Vector3() },
    skylight: { value: new Vector3() },
    haze: { value: new Vector3() },
    zenith: { value: new Vector3() },
    visibility: { value: 1 },
  };

  set(time: Date | undefined): void {
    const hour = time ? (time.getTime() / 3_600_000) % 24 : AFTERNOON;
    const turn = (hour / 12) * Math.PI;
    const height = -Math.cos(turn);
    // It stays high enough to show the lie of the land, and by night it stands in for the moon.
    this.uniforms.sun.value.set(Math.sin(turn), -0.55, Math.max(0.45, Math.abs(height))).normalize();
    const share = clamp(Math.abs(height) / (height < 0 ? 0.25 : 0.4), 0, 1);
    for (const [name, [night, dusk, day]] of Object.entries(COLOURS)) {
      const { value } = this.uniforms[name as keyof typeof COLOURS];
      value.fromArray(dusk).lerp(new Vector3().fromArray(height < 0 ? night : day), share);
    }
  }
}
