import {
  type BufferGeometry,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  GreaterDepth,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  type Matrix4,
  Mesh,
  OneFactor,
  ShaderMaterial,
  Vector3,
  ZeroFactor,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { AIR, type Light } from './light';

/** A matrix, then red, green, blue and opacity. */
const STRIDE = 20;

/**
 * Scenery takes the light and the haze as they are. Forces keep their colours at night and from afar. Whatever is within
 * `clearing` metres of the line from the camera to `focus` is made small.
 */
export function solidMaterial({ uniforms }: Light, kind: 'scenery' | 'forces' | 'hiddenForces'): ShaderMaterial {
  const colour = {
    scenery: 'hazed(lit(colour, facing), at.xyz), 1.0',
    forces: 'colour * (0.92 + 0.2 * facing.z + 0.26 * dot(facing, sun)), tint.a',
    hiddenForces: 'colour, 0.45 * tint.a',
  }[kind];
  return new ShaderMaterial({
    uniforms: { ...uniforms, focus: { value: new Vector3() }, clearing: { value: 0 } },
    side: DoubleSide,
    ...(kind !== 'scenery' && { blending: CustomBlending, blendSrcAlpha: ZeroFactor, blendDstAlpha: OneFactor }),
    ...(kind === 'hiddenForces' && { depthFunc: GreaterDepth, depthWrite: false }),
    vertexShader: `${AIR}
      uniform vec3 focus;
      uniform float clearing;
      attribute mat4 placing;
      attribute vec4 paint, tint;
      varying vec4 shade;
      void main() {
        vec3 line = focus - cameraPosition, off = (placing * vec4(0.0, 0.0, 0.5, 1.0)).xyz - cameraPosition;
        float aside = distance(off, line * clamp(dot(off, line) / dot(line, line), 0.0, 1.0));
        float size = clearing > 0.0 ? mix(0.16, 1.0, smoothstep(0.8 * clearing, clearing, aside)) : 1.0;
        vec4 at = placing * vec4(position * size, 1.0);
        vec3 facing = normalize(mat3(placing) * normal);
        vec3 colour = mix(paint.rgb, tint.rgb, paint.a);
        shade = vec4(${colour});
        gl_Position = projectionMatrix * viewMatrix * at;
      }`,
    fragmentShader: 'varying vec4 shade; void main() { gl_FragColor = shade; }',
  });
}

/** Any number of one shape, in one draw call for each material. Each is drawn at its place in the order. */
export class Copies {
  readonly group = new Group();
  count = 0;
  private readonly geometry = new InstancedBufferGeometry();
  private buffer = this.withRoomFor(16);

  constructor(parts: BufferGeometry[], materials: [Material, order: number][]) {
    for (const [name, attribute] of Object.entries(mergeGeometries(parts).attributes))
      this.geometry.setAttribute(name, attribute);
    for (const [material, renderOrder] of materials)
      this.group.add(Object.assign(new Mesh(this.geometry, material), { renderOrder, frustumCulled: false }));
  }

  /** The colour's channels run to 255. */
  add(placing: Matrix4, [red, green, blue]: number[], opacity = 1): void {
    if (this.count === this.buffer.count) {
      const { array } = this.buffer;
      this.geometry.dispose();
      this.buffer = this.withRoomFor(2 * this.count).set(array, 0);
    }
    const at = this.count++ * STRIDE;
    const { array } = this.buffer;
    array.set(placing.elements, at);
    array[at + 16] = red / 255;
    array[at + 17] = green / 255;
    array[at + 18] = blue / 255;
    array[at + 19] = opacity;
  }

  /** Shows those that have been added since the last time. */
  commit(): void {
    this.geometry.instanceCount = this.count;
    this.group.visible = this.count > 0;
    this.buffer.needsUpdate = true;
    this.count = 0;
  }

  private withRoomFor(count: number): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(new Float32Array(count * STRIDE), STRIDE).setUsage(DynamicDrawUsage);
    this.geometry.setAttribute('placing', new InterleavedBufferAttribute(buffer, 16, 0));
    this.geometry.setAttribute('tint', new InterleavedBufferAttribute(buffer, 4, 16));
    return buffer;
  }
}
