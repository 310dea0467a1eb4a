import { type Inputs, useEffect, useState } from 'preact/hooks';

/** What the latest call resolved to. The one before stays meanwhile, so that nothing flickers. */
export function useLatest<T>(work: () => Promise<T> | undefined, inputs: Inputs): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let wanted = true;
    Promise.resolve(work()).then((result) => wanted && setValue(result));
    return () => {
      wanted = false;
    };
  }, inputs);
  return value;
}
