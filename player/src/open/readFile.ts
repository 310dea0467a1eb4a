import { unzipSync } from 'fflate';
import { t } from '../messages/t';
import { BadPackage } from '../recording/source';
import { siteUrl } from '../site/navigation';
import { Refused, request, SAME_ORIGIN_PROOF } from '../site/request';
import { localDateTime } from '../ui/localDateTime';

/** The server's limit, which is told here to save the wait. */
const MOST_SENT_BYTES = 32 << 20;

/** A file as a package. Only what looks like another tool's recording is sent to the site, which converts it. */
export async function packageOf(file: File, onSend: () => void, signal: AbortSignal): Promise<Uint8Array> {
  const start = await file.slice(0, 64).text();
  const isZip = start.startsWith('PK');
  if (isZip) {
    const zip = new Uint8Array(await file.arrayBuffer());
    if (!isOfOtherJson(zip)) return zip;
  }
  const isGzip = start.startsWith('\x1f');
  if (!isZip && !isGzip && !/^\s*\{/.test(start) && !/\.(json|gz)$/i.test(file.name))
    throw new BadPackage(t('open.notARecording'));

  onSend();
  // Plain JSON shrinks to a tenth.
  const body =
    isZip || isGzip ? file : await new Response(file.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  if (body.size > MOST_SENT_BYTES) throw new BadPackage(t('open.tooLarge', { mebibytes: MOST_SENT_BYTES >> 20 }));
  const query = new URLSearchParams({
    name: file.name,
    modified: localDateTime(new Date(file.lastModified).toISOString()),
  });
  try {
    const options = { method: 'POST', body, signal, headers: [[...SAME_ORIGIN_PROOF]] } satisfies RequestInit;
    return new Uint8Array(await (await request(siteUrl(`api/open/package?${query}`), options)).arrayBuffer());
  } catch (error) {
    // A proxy's refusal has no words of its own.
    throw new BadPackage(
      error instanceof Refused ? error.message || t('open.refused', { status: error.status }) : t('open.noAnswer'),
    );
  }
}

/** As Athena's are. A package, even a damaged one, is never sent anywhere. */
function isOfOtherJson(zip: Uint8Array): boolean {
  const names: string[] = [];
  try {
    unzipSync(zip, { filter: ({ name }) => names.push(name) < 0 });
  } catch {
    return false;
  }
  return names.some((name) => /\.json$/i.test(name)) && !names.some((name) => /manifest\.json$|\.json\.gz$/.test(name));
}
