import {
  CONTACT_TOKEN_PREFIX,
  type ConversationService,
} from '../conversations/conversation.service.js';
import { Refusal } from '../platform/errors.js';
import type { Actor } from '../workspaces/actor.js';
import type { ApiKeyService } from '../workspaces/api-key.service.js';
import { MEMBER_TOKEN_PREFIX, type SessionService } from '../workspaces/members/session.service.js';

/** Tells who is behind a request, over HTTP and WebSocket alike. */
export class Credentials {
  constructor(
    private readonly keys: ApiKeyService,
    private readonly conversations: ConversationService,
    private readonly sessions: SessionService,
  ) {}

  /** Without a credential the caller is anonymous. A wrong one is refused, so it gets noticed. */
  async identify(authorization: unknown): Promise<Actor> {
    if (authorization == null || authorization === '') return { kind: 'anonymous' };
    const secret =
      typeof authorization === 'string' && /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
    if (!secret) throw new Refusal('UNAUTHENTICATED', 'Write the credential as "Bearer <key>".');

    const actor = await this.authenticate(secret);
    if (!actor) throw new Refusal('UNAUTHENTICATED', 'The credential is unknown or revoked.');
    return actor;
  }

  private authenticate(secret: string): Promise<Actor | null> {
    if (secret.startsWith(CONTACT_TOKEN_PREFIX)) return this.conversations.authenticate(secret);
    if (secret.startsWith(MEMBER_TOKEN_PREFIX)) return this.sessions.authenticate(secret);
    return this.keys.authenticate(secret);
  }
}
