import { useEffect, useState } from 'preact/hooks';

/** A module that is fetched once it is `wanted`. The page does without it until then, and if it fails to load. */
export function useModule<T>(wanted: boolean, load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<T>();
  useEffect(() => {
    if (wanted) load().then(setLoaded, () => {});
  }, [wanted]);
  return loaded;
}
