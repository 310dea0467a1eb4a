import { getOrCreate } from '../../mission/getOrCreate';
import { fetchFromMap, type MapDescription } from '../../site/maps';
import { Refused } from '../../site/request';
import type { Ground } from '../Ground';
import type { Heights } from '../Heights';
import type { BlockName, Landscape } from './Landscape';
import type { QUESTIONS } from './questions';
import type { Reply, Request } from './worker';

type Questions = typeof QUESTIONS;
type Values<Name extends keyof Questions> =
  Parameters<Questions[Name]> extends [Landscape, ...infer Rest] ? Rest : never;

const lookouts = new WeakMap<Ground, Lookout>();

/** Answers every question of sight on one terrain. It works on a thread of its own, and fetches only what it must. */
export class Lookout {
  private worker: Promise<Worker> | undefined;
  private readonly waiting: { resolve(reply: Reply): void; reject(error: Error): void }[] = [];
  private readonly blocks = new Map<string, Promise<void>>();

  private constructor(
    readonly map: MapDescription,
    readonly heights: Heights,
  ) {}

  /** Nothing where there are no heights. */
  static of(ground: Ground): Lookout | undefined {
    const [map, heights] = [ground.survey.value, ground.heights.value];
    if (lookouts.get(ground)?.map !== map) {
      Lookout.dismiss(ground);
      if (map && heights) lookouts.set(ground, new Lookout(map, heights));
    }
    return lookouts.get(ground);
  }

  static dismiss(ground: Ground): void {
    lookouts.get(ground)?.worker?.then((worker) => worker.terminate());
    lookouts.delete(ground);
  }

  async ask<Name extends keyof Questions>(
    question: Name,
    ...values: Values<Name>
  ): Promise<ReturnType<Questions[Name]>> {
    this.worker ??= this.start();
    const worker = await this.worker;
    for (;;) {
      const { answer, lacking } = await new Promise<Reply>((resolve, reject) => {
        this.waiting.push({ resolve, reject });
        worker.postMessage({ question, values } satisfies Request);
      });
      if (lacking.length === 0) return answer as ReturnType<Questions[Name]>;
      await Promise.all(lacking.map((name) => this.supply(worker, name)));
    }
  }

  private async start(): Promise<Worker> {
    // Inline, so that the offline file has it too.
    const { default: SightWorker } = await import('./worker?worker&inline');
    const worker = new SightWorker();
    worker.onmessage = ({ data }) => this.waiting.shift()?.resolve(data);
    worker.onerror = ({ message }) => this.waiting.shift()?.reject(new Error(message));
    const { seaLevel, cover } = this.map;
    worker.postMessage({ layout: { heights: this.heights.lattice, seaLevel, cover } } satisfies Request);
    return worker;
  }

  /** The offline file has only the heights round the action. The rest are unknown. */
  private async heightsOf({ x, y }: BlockName): Promise<Float32Array> {
    try {
      return await this.heights.block(x, y);
    } catch (error) {
      if (!(error instanceof Refused && error.status === 404)) throw error;
      return new Float32Array(this.heights.lattice.block ** 2).fill(Number.NaN);
    }
  }

  private supply(worker: Worker, name: BlockName): Promise<void> {
    const path = `/${name.layer}/${name.x}/${name.y}`;
    return getOrCreate(this.blocks, path, async () => {
      try {
        const values = await (name.layer === 'heights'
          ? this.heightsOf(name)
          : fetchFromMap<number[]>(this.map, path).then(fromRuns));
        worker.postMessage({ block: { ...name, values } } satisfies Request);
      } catch (error) {
        this.blocks.delete(path);
        throw error;
      }
    });
  }
}

/** Each value is followed by how often it repeats. */
export function fromRuns(runs: number[]): Uint8Array {
  const values = new Uint8Array(runs.reduce((sum, count, index) => sum + (index % 2) * count, 0));
  for (let index = 0, at = 0; index < runs.length; at += runs[index + 1], index += 2)
    values.fill(runs[index], at, at + runs[index + 1]);
  return values;
}
