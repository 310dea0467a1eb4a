import { BackSide, BoxGeometry, Mesh, ShaderMaterial } from 'three';
import { AIR, type Light } from './light';

/** A box round the camera, behind everything else. */
export function skyOf({ uniforms }: Light): Mesh {
  const material = new ShaderMaterial({
    uniforms,
    side: BackSide,
    depthWrite: false,
    vertexShader: `
      varying vec3 towards;
      void main() {
        towards = position;
        gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position * 1000.0, 1.0)).xyww;
        gl_Position.z *= 0.9999999;
      }`,
    fragmentShader: `${AIR}
      varying vec3 towards;
      void main() {
        float height = max(0.0, normalize(towards).z);
        gl_FragColor = vec4(mix(zenith, haze, exp(-5.0 * height)), 1.0);
      }`,
  });
  return Object.assign(new Mesh(new BoxGeometry(), material), { frustumCulled: false, renderOrder: 1 });
}
