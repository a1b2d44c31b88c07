/** The instance's connection to WhatsApp, and its webhook. */
import { z } from 'zod';
import { faultOf, type Fault } from '../../../platform/reasons/reasons.js';
import { ChannelError } from '../../channel-error.js';
import { SECRET_HEADER } from '../../provider.js';
import { qrCodeOf } from '../qr-code.js';
import { callEvolution } from './client.js';
import type { EvolutionLine } from './settings.js';

const stateReply = z.object({
  instance: z.object({ state: z.enum(['open', 'connecting', 'close']) }),
});

export async function isConnected(line: EvolutionLine): Promise<boolean> {
  const { instance } = await callEvolution(
    line,
    { path: '/instance/connectionState', isProbe: true },
    stateReply,
  );
  return instance.state === 'open';
}

export async function testConnection(line: EvolutionLine): Promise<Fault> {
  if (!(await isConnected(line))) throw new ChannelError('DISCONNECTED');
  return faultOf('NUMBER_CONNECTED', { provider: 'Evolution API' });
}

export async function checkReady(line: EvolutionLine): Promise<void> {
  try {
    await testConnection(line);
  } catch (error) {
    // A probe that is refused or unreadable says nothing about the number. The send will.
    if (!(error instanceof ChannelError) || error.isTransient) throw error;
  }
}

export async function connect(line: EvolutionLine, url: string, secret: string): Promise<Fault> {
  const webhook = {
    enabled: true,
    url,
    headers: { [SECRET_HEADER]: secret },
    byEvents: false,
    // A file is fetched later, so that it holds up no webhook.
    base64: false,
    events: ['MESSAGES_UPSERT', 'MESSAGES_UPDATE', 'SEND_MESSAGE', 'CONNECTION_UPDATE'],
  };
  await callEvolution(line, { path: '/webhook/set', body: { webhook } }, z.object({}));
  return faultOf('EVOLUTION_WEBHOOK_SET');
}

/** Its 200 may also hold an error, the state of an open instance, or a count with no code yet. */
export async function qrCode(line: EvolutionLine): Promise<string | null> {
  const { base64 } = await callEvolution(line, { path: '/instance/connect' }, z.looseObject({}));
  return qrCodeOf(base64);
}
