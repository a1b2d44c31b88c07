import { createContext, use } from 'react';
import type { Permission, ViewerQuery } from '../generated/graphql.js';

export type Viewer = ViewerQuery['viewer'];

export const ViewerContext = createContext<Viewer | null>(null);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('Outside the pages of someone who is signed in.');
  return viewer;
}

/** Only hides what would be refused. The API decides. */
export function useCan(permission: Permission): boolean {
  return useViewer().permissions.includes(permission);
}
