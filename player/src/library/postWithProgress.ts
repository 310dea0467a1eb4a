import { siteUrl } from '../site/navigation';
import { Refused, SAME_ORIGIN_PROOF } from '../site/request';

/** Posts a form, or a file's bytes. `fetch` does not tell how much of a body has gone. */
export function postWithProgress<T>(
  path: string,
  body: File | FormData,
  cancelled: AbortSignal,
  onProgress: (share: number) => void,
): Promise<{ status: number; answer: T }> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    request.open('POST', siteUrl(path));
    request.setRequestHeader(...SAME_ORIGIN_PROOF);
    if (body instanceof File) request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 1);
    request.onloadend = () => {
      cancelled.removeEventListener('abort', abort);
      const { status, response } = request;
      if (status === 0) reject(new Error('There was no answer.'));
      else if (status < 300 && response) resolve({ status, answer: response });
      else reject(new Refused(status, response?.detail ?? ''));
    };
    cancelled.addEventListener('abort', abort);
    request.send(body);
  });
}
