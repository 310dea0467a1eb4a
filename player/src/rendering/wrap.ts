import { countUpTo } from '../mission/binarySearch';

/** Breaks text into lines, between words where it can. What does not fit gives way to an ellipsis. */
export function wrap(text: string, room: number, mostLines: number, measure: (text: string) => number): string[] {
  if (!text || measure(text) <= room) return text ? [text] : [];
  const letters = [...text];
  const ending = mostLines > 1 ? '' : '…';
  const upTo = (count: number) => letters.slice(0, count).join('');
  const fitting = countUpTo([...letters.keys()], room, (index) => measure(upTo(index + 1) + ending));
  if (ending) return [upTo(fitting).trimEnd() + ending];
  const space = letters.lastIndexOf(' ', fitting);
  const end = space > 0 ? space : fitting;
  return [upTo(end), ...wrap(letters.slice(end).join('').trimStart(), room, mostLines - 1, measure)];
}
