import { defineEnum } from '../../platform/graphql/decorators.js';
import { Permission } from '../actor.js';

export const MemberRole = defineEnum('MemberRole', 'What a member may do.', {
  OWNER: 'Every permission.',
  MANAGER: '`AGENTS_MANAGE`, `CONVERSATIONS_READ` and `CONVERSATIONS_WRITE`.',
  ATTENDANT: '`CONVERSATIONS_READ` and `CONVERSATIONS_WRITE`.',
});
export type MemberRole = keyof typeof MemberRole;

export const PERMISSIONS_OF: Record<MemberRole, readonly Permission[]> = {
  OWNER: Object.values(Permission),
  MANAGER: ['AGENTS_MANAGE', 'CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'],
  ATTENDANT: ['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'],
};
