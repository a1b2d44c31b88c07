import type { Auditor } from './audit-entry.js';

/** Whoever runs the server, acting through its commands and settings. */
export function operatorOf(workspaceId: string): Auditor {
  return { id: null, name: 'Server operator', workspaceId };
}
