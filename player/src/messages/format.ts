/** Separate facts on one line. Those that are missing are left out. */
export function joinFacts(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
