/** Where to go after signing in: `next` if that lies within the site, and otherwise the site's root. */
export function returnAddress(next: string | null, root: string): string {
  try {
    // Judged once resolved, since a browser reads `/\host` and the like as another host.
    const { href } = new URL(next ?? '', root);
    return href.startsWith(root) && !href.startsWith(`${root}signin`) ? href : root;
  } catch {
    return root;
  }
}
