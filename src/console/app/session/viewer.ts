import { createContext, use } from 'react';
import type { Permission, ViewerQuery } from '../generated/graphql.js';

export type Viewer = ViewerQuery['viewer'];

export const ViewerContext = createContext<Viewer | null>(null);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('Outside the pages of someone who is signed in.');
  return viewer;
}

/** Whether the viewer has any of these. It only hides what would be refused: the API decides. */
export function useCan(...wanted: Permission[]): boolean {
  return useViewer().permissions.some((permission) => wanted.includes(permission));
}
