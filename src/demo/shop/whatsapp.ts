/** A stand-in for the shop's WhatsApp number, in Evolution API's dialect. It reaches nobody. */
import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import type { IntegrationCreateInput } from '../generated/graphql.js';

const PATH = '/whatsapp';
const INSTANCE = 'loja-exemplo';

export function numberAt(shopUrl: string): IntegrationCreateInput {
  return {
    type: 'EVOLUTION',
    name: 'WhatsApp da loja (simulado)',
    config: { baseUrl: `${shopUrl}${PATH}`, instance: INSTANCE },
    credentials: { apiKey: randomUUID() },
  };
}

export function numberRoutes(): Router {
  return Router()
    .get(`${PATH}/instance/connectionState/${INSTANCE}`, (_request, response) => {
      response.json({ instance: { state: 'open' } });
    })
    .post(`${PATH}/message/:route/${INSTANCE}`, (_request, response) => {
      response.json({ key: { id: randomUUID() } });
    })
    .post(`${PATH}/chat/sendPresence/${INSTANCE}`, (_request, response) => {
      response.json({});
    });
}

export async function writeOnWhatsApp(
  webhookUrl: string,
  { name, phone }: { name: string; phone: string },
  text: string,
): Promise<void> {
  const data = {
    key: { id: randomUUID(), remoteJid: `${phone}@s.whatsapp.net`, fromMe: false },
    pushName: name,
    messageType: 'conversation',
    message: { conversation: text },
    messageTimestamp: Math.floor(Date.now() / 1000),
  };
  const response = await fetch(webhookUrl, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ event: 'messages.upsert', instance: INSTANCE, data }),
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(`The channel refused a message: ${response.status} ${answer}`);
}
