import type { Contents } from '../recording/contents';
import { gunzip, type PackageSource } from '../recording/source';
import { contentsOf, type MoreMessage, type StateMessage, withMore } from './messages';

/** A running mission as a package: blocks that came over the stream are read from memory, the rest from the server. */
export class LiveSource implements PackageSource {
  private readonly streamed = new Map<string, string>();
  private contents: Contents | undefined;

  constructor(private readonly server: PackageSource) {}

  /** Takes in a message, and gives the contents as they now are. There are none before the first `state`. */
  accept(message: StateMessage | MoreMessage): Contents | undefined {
    if (message.type === 'state') {
      this.contents = contentsOf(message);
      const listed = new Set(
        Object.values(this.contents.manifest.blocks).flatMap((list) => list.map((block) => block.entry)),
      );
      for (const entry of this.streamed.keys()) if (!listed.has(entry)) this.streamed.delete(entry);
    } else if (this.contents) {
      this.contents = withMore(this.contents, message);
      for (const { entry, data } of Object.values(message.blocks ?? {}).flat())
        if (data) this.streamed.set(entry, data);
    }
    return this.contents;
  }

  async read(entry: string): Promise<Uint8Array> {
    const data = this.streamed.get(entry);
    return data ? gunzip(Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))) : this.server.read(entry);
  }
}
