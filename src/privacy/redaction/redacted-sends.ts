/**
 * The echo of a send whose id never came back is matched by its words. Once those are redacted, it
 * would pass for a message typed on the business's phone, so their digests stay while it may come.
 */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { OwnMessage, ReceivedBody } from '../../channels/channel-event.js';
import type { Intake } from '../../channels/chats/intake.js';
import { awaitingEcho, takeEchoByContent } from '../../channels/outbound/echoes.js';
import { Part } from '../../channels/outbound/part.js';
import type { Outgoing } from '../../channels/provider.js';
import { providerOf } from '../../channels/providers/providers.js';
import { sha256 } from '../../platform/secrets/secrets.js';
import { ErasedSend } from '../erasure/erased-send.js';

function linesOf(text: string): string[] {
  return text
    .trim()
    .split('\n')
    .map((line) => `LINE ${line.trim()}`);
}

/** A send and its echo have a mark in common. Options are echoed as a longer text, or unreadable. */
function marksOf(body: Outgoing | ReceivedBody): string[] {
  switch (body.kind) {
    case 'TEXT':
      return [`TEXT ${body.text.trim()}`];
    case 'OPTIONS':
      return ['UNSUPPORTED', ...linesOf(body.body).slice(0, 1)];
    case 'MEDIA':
    case 'FILE':
      return [`FILE ${body.mediaType} ${body.caption}`];
    default:
      return [body.kind];
  }
}

function digestsOf(partId: string, marks: string[]): string[] {
  return marks.map((mark) => sha256(`${partId} ${mark}`));
}

/** Call it before the message's parts lose their words. */
export async function keepEchoDigests(em: EntityManager, messageId: string): Promise<void> {
  for (const part of await em.find(Part, { messageId, ...awaitingEcho() })) {
    const { id, channelId, payload, startedAt } = part;
    // A channel that was deleted echoes nothing.
    await em.execute(
      `insert into erased_send (id, channel_id, digests, left_by)
       select ?, id, ?, ? from channel where id = ?`,
      [id, JSON.stringify(digestsOf(id, marksOf(payload))), startedAt, channelId],
    );
  }
}

/** Whether this is the echo of a redacted send. If so, that send is confirmed. */
export async function takeRedactedEcho(intake: Intake, echo: OwnMessage): Promise<boolean> {
  const { tx, channel } = intake;
  if (!providerOf(channel.type).echoesSends) return false;
  const sends = await tx.em.find(ErasedSend, { channelId: channel.id });
  if (sends.length === 0) return false;

  const { body } = echo;
  const heard = [...marksOf(body), ...(body.kind === 'TEXT' ? linesOf(body.text) : [])];
  return takeEchoByContent(intake, echo, (part) => {
    const kept = sends.find(({ id }) => id === part.id)?.digests;
    return kept !== undefined && digestsOf(part.id, heard).some((each) => kept.includes(each));
  });
}
