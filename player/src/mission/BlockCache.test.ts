import { afterEach, expect, it, vi } from 'vitest';
import { blockOf } from '../testing/missions';
import { BlockCache } from './BlockCache';

afterEach(() => vi.useRealTimers());

it('drops the block that was used longest ago once it holds too many rows', async () => {
  const cache = new BlockCache(async (entry) => entry, 500, vi.fn());
  const blocks = [...'abcdef'].map((entry) => blockOf(entry, 0, 100));
  for (const block of blocks.slice(0, 5)) await cache.load(block);
  cache.get(blocks[0]);
  await cache.load(blocks[5]);
  expect(blocks.map((block) => cache.get(block))).toEqual(['a', undefined, 'c', 'd', 'e', 'f']);
});

it('asks again after a failure, but not at once', async () => {
  vi.useFakeTimers();
  const fetchBlock = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue('rows');
  const cache = new BlockCache(fetchBlock, 500, vi.fn());
  await expect(cache.load(blockOf('a'))).rejects.toThrow('offline');
  cache.get(blockOf('a'));
  expect(fetchBlock).toHaveBeenCalledOnce();
  vi.runAllTimers();
  expect(await cache.load(blockOf('a'))).toBe('rows');
});
