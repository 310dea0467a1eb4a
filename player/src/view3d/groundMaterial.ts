import { ShaderMaterial, Vector4 } from 'three';
import type { Drape } from './Drape';
import { AIR, type Light } from './light';

/** The ground under three pictures of the map, the coarsest first, and one of all that is drawn on it. */
export function groundMaterial(light: Light, drapes: Drape[]): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: {
      ...light.uniforms,
      pictures: { value: drapes.map(({ texture }) => texture) },
      squares: { value: drapes.map(({ square }) => square) },
      /** The terrain's west, south, east and north. */
      bounds: { value: new Vector4() },
      /** 1 for a drawn map, whose white paper is given the colour of land. */
      paper: { value: 0 },
    },
    vertexShader: `
      uniform sampler2D pictures[4];
      uniform vec3 squares[4];
      attribute vec3 lie;
      varying vec3 at, slope;
      varying float pallor;
      void main() {
        // A picture of a paper map would pass for snow.
        vec4 around = textureLod(pictures[0], (position.xy - squares[0].xy) / squares[0].z + 0.5, 6.0);
        pallor = smoothstep(0.5, 0.72, around.g / max(around.a, 0.01));
        at = position;
        slope = lie;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `${AIR}
      uniform sampler2D pictures[4];
      uniform vec3 squares[4];
      uniform vec4 bounds;
      uniform float paper;
      varying float pallor;
      varying vec3 at, slope;

      vec2 across, down;

      vec4 draped(sampler2D picture, vec3 square) {
        vec2 off = (at.xy - square.xy) / square.z;
        float share = 1.0 - smoothstep(0.42, 0.49, max(abs(off.x), abs(off.y)));
        return share > 0.0 ? textureGrad(picture, off + 0.5, across / square.z, down / square.z) * share : vec4(0.0);
      }
      vec4 over(vec4 top, vec4 under) {
        return top + under * (1.0 - top.a);
      }
      float noise(vec2 point) {
        vec2 cell = mod(floor(point), 289.0), share = smoothstep(0.0, 1.0, fract(point));
        vec4 corners = fract(sin(dot(cell, vec2(1.3, 7.1)) + vec4(0.0, 1.3, 7.1, 8.4)) * 437.585);
        vec2 rows = mix(corners.xz, corners.yw, share.x);
        return mix(rows.x, rows.y, share.y) - 0.5;
      }
      void main() {
        across = dFdx(at.xy);
        down = dFdy(at.xy);
        vec4 map = draped(pictures[2], squares[2]);
        if (map.a < 1.0) map = over(map, draped(pictures[1], squares[1]));
        if (map.a < 1.0) map = over(map, draped(pictures[0], squares[0]));
        vec3 normal = normalize(vec3(-1.4 * slope.xy, 1.0));
        vec3 bare = mix(vec3(0.56, 0.52, 0.44), vec3(0.5, 0.56, 0.38), smoothstep(0.75, 0.97, normal.z));
        vec3 colour = map.rgb * mix(mix(vec3(1.0), vec3(0.72, 0.66, 0.51), pallor), bare * 1.15, paper) + bare * (1.0 - map.a);
        // Close up, no map is sharp enough to show how far off the ground is.
        float far = distance(at, cameraPosition);
        colour *= 1.0 + 0.09 * noise(at.xy) * exp(-far / 150.0) + 0.08 * noise(at.yx / 9.0) * exp(-far / 1200.0);
        colour = lit(colour, normal);

        vec3 sea = lit(mix(vec3(0.24, 0.56, 0.62), vec3(0.08, 0.3, 0.52), 1.0 - exp(-max(slope.z, 0.0) / 10.0)), vec3(0.0, 0.0, 1.0));
        sea = mix(sea, haze, pow(1.0 - abs(cameraPosition.z - at.z) / far, 14.0));
        colour = mix(colour, sea, smoothstep(0.0, 0.2, slope.z));

        vec2 beyond = max(bounds.xy - at.xy, at.xy - bounds.zw);
        if (slope.z < 0.0) colour = mix(colour, haze, smoothstep(-0.01, 0.03, max(beyond.x, beyond.y) / (bounds.z - bounds.x)));
        gl_FragColor = over(draped(pictures[3], squares[3]), vec4(hazed(colour, at), 1.0));
      }`,
  });
}
