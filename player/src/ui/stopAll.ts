/** One function that stops several things, such as effects and listeners. */
export function stopAll(stops: ((() => void) | undefined)[]): () => void {
  return () => {
    for (const stop of stops) stop?.();
  };
}
