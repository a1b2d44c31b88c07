import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from './side-by-side.js';

/**
 * An outside service on a loopback port. `answer` gives `{ status, headers, body }`, or 'hang up'
 * to drop the connection after reading the request.
 */
export async function startService(answer = () => ({ body: { ok: true } })) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const raw = await text(incoming);
    const request = { method, url, headers, body: raw === '' ? undefined : JSON.parse(raw) };
    requests.push(request);

    const reply = await (typeof answer === 'function' ? answer(request, requests.length) : answer);
    if (reply === 'hang up') return response.destroy();
    response.writeHead(reply.status ?? 200, reply.headers);
    const isRaw = typeof reply.body === 'string' || Buffer.isBuffer(reply.body);
    response.end(isRaw ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

export function webhook(name, config, fields = {}) {
  const description = 'Use quando o contato pedir.';
  return { name, description, action: { type: 'WEBHOOK', config }, ...fields };
}

/** A write that takes a time. */
export function bookingTrigger(service, config = {}, fields = {}) {
  const parameters = { properties: { hora: { type: 'string' } }, required: ['hora'] };
  const request = { method: 'POST', url: `${service.url}/agendar`, ...config };
  return webhook('agendar', request, { parameters, ...fields });
}

/** A read that takes nothing. */
export function lookupTrigger(service, fields = {}) {
  return webhook('consultar', { method: 'GET', url: `${service.url}/consultar` }, fields);
}

/** A trigger for a built-in action, named after its subtype in lower case. */
export function builtIn(type, subtype, { config, ...fields } = {}) {
  const description = 'Use quando o contato pedir.';
  return { name: subtype.toLowerCase(), description, action: { type, subtype, config }, ...fields };
}
