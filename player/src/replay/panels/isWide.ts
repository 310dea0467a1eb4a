/** Whether the panel lies beside the map, and not under it. The width is that in player.css. */
export function isWide(): boolean {
  return matchMedia('(min-width: 761px)').matches;
}
