import { CLIENT_TOKEN, INSTANCE_ID, INSTANCE_TOKEN } from './account.js';
import { SENDS } from './sends.js';

const INSTANCE_PATH = `/instances/${INSTANCE_ID}/token/${INSTANCE_TOKEN}`;
const PERSON = /^(\d{8,15}|\d+@lid)$/;

export function refuse(error, status = 400) {
  return { status, body: { error } };
}

function status({ fake }) {
  const connected = fake.isConnected;
  const error = connected ? 'You are already connected.' : 'You are not connected.';
  return { body: { connected, smartphoneConnected: connected, error } };
}

function qrCode({ fake }) {
  if (fake.isConnected) return refuse('You are already connected.', 409);
  fake.isPairing = true;
  return { body: { value: fake.qrCode } };
}

/** Takes a message even while disconnected, as Z-API's queue does. */
function send(schema, { fake, body }) {
  if (typeof body.phone !== 'string' || !PERSON.test(body.phone)) return refuse('Invalid phone');
  const { data } = schema.safeParse(body);
  if (!data) return refuse('Invalid request body');
  return fake.accept({ to: body.phone, ...data }, ({ id }) => ({
    body: { zaapId: `QUEUE${id}`, messageId: id, id },
  }));
}

function setWebhooks({ fake, body: { value, notifySentByMe = false } }) {
  if (typeof value !== 'string' || !value.startsWith('https://')) return refuse('Invalid url');
  if (typeof notifySentByMe !== 'boolean') return refuse('Invalid request body');
  const slash = value.lastIndexOf('/');
  fake.webhook = { url: value.slice(0, slash), secret: value.slice(slash + 1) };
  return { body: { value: true } };
}

function listTags({ fake }) {
  return { body: fake.labels.map((label) => ({ ...label, color: 1 })) };
}

function createTag({ fake, body: { name } }) {
  if (typeof name !== 'string' || name === '') return refuse('Invalid name');
  const id = String(Math.max(0, ...fake.labels.map((label) => Number(label.id) || 0)) + 1);
  fake.labels.push({ id, name });
  return { body: { id } };
}

function changeTag({ fake, parts: [chat, tag, change] }) {
  if (!PERSON.test(chat)) return refuse('Invalid phone');
  if (!fake.labels.some(({ id }) => id === tag)) return { body: { value: false } };
  const tags = fake.chatLabels.get(chat) ?? new Set();
  if (change === 'add') tags.add(tag);
  else tags.delete(tag);
  fake.chatLabels.set(chat, tags);
  return { body: { value: true } };
}

const ROUTES = [
  { method: 'GET', path: /^\/status$/, answer: status },
  { method: 'GET', path: /^\/qr-code\/image$/, answer: qrCode },
  { method: 'PUT', path: /^\/update-every-webhooks$/, hasBody: true, answer: setWebhooks },
  { method: 'GET', path: /^\/tags$/, answer: listTags },
  { method: 'POST', path: /^\/business\/create-tag$/, hasBody: true, answer: createTag },
  { method: 'PUT', path: /^\/chats\/([^/]+)\/tags\/([^/]+)\/(add|remove)$/, answer: changeTag },
  ...SENDS.map(([path, schema]) => ({
    method: 'POST',
    path,
    hasBody: true,
    answer: (call) => send(schema, call),
  })),
];

export function route({ method, url, headers, body }, fake) {
  if (url.startsWith('/files/')) {
    return fake.files.has(url) ? { body: fake.files.get(url) } : { status: 404, body: 'Not Found' };
  }

  if (!url.startsWith(`${INSTANCE_PATH}/`)) return refuse('Instance not found');
  const clientToken = headers['client-token'];
  if (!clientToken) return refuse('your client-token is not configured');
  if (clientToken !== CLIENT_TOKEN) return refuse(`Client-Token ${clientToken} not allowed`, 403);

  const path = url.slice(INSTANCE_PATH.length);
  const found = ROUTES.find((candidate) => candidate.path.test(path));
  if (!found) return refuse('NOT_FOUND', 404);
  if (found.method !== method) return { status: 405, body: '' };
  if (found.hasBody && !headers['content-type']?.startsWith('application/json')) {
    return { status: 415, body: '' };
  }
  if (found.hasBody && !body) return refuse('Invalid request body');

  const parts = found.path.exec(path).slice(1).map(decodeURIComponent);
  return found.answer({ fake, body, parts });
}
