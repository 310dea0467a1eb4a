import { type Block, type BlockName, Landscape, type Layout } from './Landscape';
import { QUESTIONS } from './questions';

export type Request = { layout: Layout } | { block: Block } | { question: keyof typeof QUESTIONS; values: unknown[] };

/** One for each question, in their order. */
export interface Reply {
  answer?: unknown;
  lacking: BlockName[];
}

let land: Landscape;

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if ('layout' in data) land = new Landscape(data.layout);
  else if ('block' in data) land.add(data.block);
  else {
    const answer = Reflect.apply(QUESTIONS[data.question], undefined, [land, ...data.values]);
    const lacking = land.takeLacking();
    const reply: Reply = lacking.length > 0 ? { lacking } : { answer, lacking };
    postMessage(reply, { transfer: answer?.pixels ? [answer.pixels.buffer] : [] });
  }
});
