/** Gateways report what Crivo sends just as they report what someone types on the phone. */
import { ago, HOUR_MS } from '../../platform/time/durations.js';
import type { OwnMessage, ReceivedBody } from '../channel-event.js';
import { Chat } from '../chats/chat.js';
import { mayBeSameParty } from '../chats/identity.js';
import type { Intake } from '../chats/open-chat.js';
import type { Outgoing } from '../provider.js';
import { providerOf } from '../providers/providers.js';
import { Part, progressOf } from './part.js';
import { changePart } from './progress.js';

/** How long after a send an echo with no known id can still be matched by what it says. */
export const ECHO_WITHIN_MS = HOUR_MS;

function looksLike(sent: Outgoing, echo: ReceivedBody): boolean {
  switch (sent.kind) {
    case 'TEXT':
      return echo.kind === 'TEXT' && echo.text.trim() === sent.text.trim();
    case 'OPTIONS':
      return echo.kind === 'UNSUPPORTED' || (echo.kind === 'TEXT' && echo.text.includes(sent.body));
    case 'MEDIA':
      return (
        echo.kind === 'FILE' && echo.mediaType === sent.mediaType && echo.caption === sent.caption
      );
    default:
      return echo.kind === sent.kind;
  }
}

/** For a send that may have left, and whose id never came back. */
async function findByContent({ tx, channel }: Intake, echo: OwnMessage): Promise<Part | null> {
  const candidates = await tx.em.find(
    Part,
    {
      channelId: channel.id,
      startedAt: { $gt: ago(ECHO_WITHIN_MS) },
      providerId: null,
      status: ['SENDING', 'UNCONFIRMED', 'ACCEPTED'],
    },
    { orderBy: { startedAt: 'desc' } },
  );
  for (const part of candidates.filter(({ payload }) => looksLike(payload, echo.body))) {
    const chat = await tx.em.findOneOrFail(Chat, { conversationId: part.conversationId });
    if (mayBeSameParty(chat, echo.party)) return part;
  }
  return null;
}

/** Whether the message is one that Crivo sent. If that was in doubt, it no longer is. */
export async function takeEcho(intake: Intake, echo: OwnMessage): Promise<boolean> {
  if (!providerOf(intake.channel.type).echoesSends) return false;
  const known = { channelId: intake.channel.id, providerId: echo.id };
  if (await intake.tx.em.findOne(Part, known)) return true;

  const part = await findByContent(intake, echo);
  if (!part) return false;
  await changePart(intake, part, (current) => {
    current.providerId ??= echo.id;
    if (progressOf(current.status) < 0) Object.assign(current, { status: 'SENT', error: null });
  });
  return true;
}
