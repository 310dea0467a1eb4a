import type { ComponentChildren } from 'preact';
import { navigate, siteUrl } from '../site/navigation';

interface Props {
  to: string;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

/** A link among the library's pages. It keeps the document, so uploads go on. */
export function PageLink({ to, class: className, current, children }: Props) {
  function onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
    scrollTo(0, 0);
  }
  return (
    <a href={siteUrl(to)} class={className} aria-current={current ? 'page' : undefined} onClick={onClick}>
      {children}
    </a>
  );
}
