import { createContext, use, useEffect } from 'react';

/** How many conversations are unread. It leads the title, where a background tab shows it. */
export const UnreadContext = createContext(0);

export function usePageTitle(title: string): void {
  const unread = use(UnreadContext);
  useEffect(() => {
    document.title = `${unread > 0 ? `(${unread}) ` : ''}${title} · Crivo`;
  }, [title, unread]);
}
