export function wordMatcher(query: string): (...texts: (string | undefined)[]) => boolean {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (...texts) => {
    const text = words.length > 0 ? texts.join(' ').toLowerCase() : '';
    return words.every((word) => text.includes(word));
  };
}
