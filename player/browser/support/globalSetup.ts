import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestProject } from 'vitest/node';
import { asAdmin, JAR, runJava, serve, simulate } from './processes';

declare module 'vitest' {
  export interface ProvidedContext {
    /** The root of a server that the tests share. They leave its simulated battle as it is. */
    site: string;
    battleId: string;
    packageFile: string;
    truthFile: string;
  }
}

/** Long enough for several chunks, deaths and respawns. */
const BATTLE = { seed: 1, units: 48, vehicles: 6, frames: 900 };

export default async function setUp({ provide }: TestProject) {
  const printer = fileURLToPath(
    new URL('../../../server/src/test/java/org/hotwash/simulator/GroundTruth.java', import.meta.url),
  );
  const { seed, units, vehicles, frames } = BATTLE;
  const server = await serve();
  const [battleId, truth] = await Promise.all([
    simulate(server.url, BATTLE),
    runJava('-XX:TieredStopAtLevel=1', '-cp', JAR, printer, ...[seed, units, vehicles, frames].map(String)),
  ]);

  const folder = mkdtempSync(join(tmpdir(), 'hotwash-battle-'));
  const [packageFile, truthFile] = [join(folder, 'battle.zip'), join(folder, 'truth.json')];
  const download = await asAdmin(`${server.url}api/recordings/${battleId}/download`);
  writeFileSync(packageFile, new Uint8Array(await download.arrayBuffer()));
  writeFileSync(truthFile, truth);
  provide('site', server.url);
  provide('battleId', battleId);
  provide('packageFile', packageFile);
  provide('truthFile', truthFile);

  return async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  };
}
