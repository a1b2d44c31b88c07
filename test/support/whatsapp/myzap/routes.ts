import { API_TOKEN, SESSION, SESSION_KEY, sessionOf } from './account.js';

const answer = (status, body) => ({ status, body });
const ok = (fields) => answer(200, { result: 200, ...fields });
const missing = (key) => answer(400, { status: 400, error: `${key} não foi informado` });
const caught = (data) => answer(400, { response: false, data });
const isText = (value) => typeof value === 'string' && value !== '';
const isGroup = (number) => number.length >= 18 || number.includes('-');

const SEND_FAILED = answer(500, { response: false });
export const NOT_ON_WHATSAPP = answer(404, {
  response: false,
  status: 'error',
  message: 'O telefone informado não está registrado no WhatsApp.',
  profile: { numberExists: false },
});

const FILE_KINDS = { mp3: 'audio', ogg: 'audio', mp4: 'video' };

function deliver(fake, number, message) {
  // A LID is long enough to be taken for a group, and there is no such group.
  if (isGroup(number)) return SEND_FAILED;
  if (!/^\d+$/.test(number)) return NOT_ON_WHATSAPP;
  return fake.accept({ to: number, ...message }, ({ id, kind, text, url }) => {
    if (!url) return ok({ data: { id, ack: 1, type: 'chat', body: text, fromMe: true } });
    const data = { id, ack: 1, sendMsgResult: { messageSendResult: 'OK' } };
    return ok({ type: kind, session: sessionOf(fake), data });
  });
}

function sendText({ number, text, options }, fake) {
  if (!isText(text)) return missing('text');
  const buttons = options?.buttons;
  if (!buttons) return deliver(fake, number, { kind: 'text', text });
  const areValid = buttons.every((button) => isText(button.id) && isText(button.text));
  if (!areValid || buttons.length < 1 || buttons.length > 3) return SEND_FAILED;
  const titles = buttons.map((button) => button.text);
  return deliver(fake, number, { kind: 'buttons', text, options: titles });
}

function sendList({ number, description, sections }, fake) {
  if (!isText(description)) return missing('description');
  if (!Array.isArray(sections)) return missing('sections');
  const rows = sections.flatMap((section) => section.rows ?? []);
  const areValid = rows.length > 0 && rows.every((row) => isText(row.rowId) && isText(row.title));
  if (!areValid || sections.length > 10) return SEND_FAILED;
  const options = rows.map((row) => row.title);
  return deliver(fake, number, { kind: 'list', text: description, options });
}

function sendMedia(kind) {
  return ({ number, path, caption }, fake) => {
    if (!URL.canParse(path)) return missing('path');
    return deliver(fake, number, { kind, url: path, text: caption });
  };
}

function sendFile({ number, path, options = {} }, fake) {
  if (!URL.canParse(path)) return missing('path');
  const kind = FILE_KINDS[new URL(path).pathname.split('.').pop()] ?? 'document';
  const { caption: text, filename: fileName } = options;
  return deliver(fake, number, { kind, url: path, text, fileName });
}

function sendLocation(body, fake) {
  const absent = ['lat', 'log', 'title', 'description'].find((key) => (body[key] ?? '') === '');
  if (absent) return missing(absent);
  const { number, lat: latitude, log: longitude, title: name, description: address } = body;
  return deliver(fake, number, { kind: 'location', latitude, longitude, name, address });
}

function startTyping({ number, time }, fake) {
  if (typeof time !== 'number') return missing('time');
  if (isGroup(number)) return caught('Chat not found');
  fake.typing.push(number);
  return ok();
}

function downloadMedia({ messageId }, fake) {
  if (!isText(messageId)) return missing('messageId');
  const file = fake.files.get(messageId);
  if (!file) return caught('Media not found');
  return ok({ base64: file.bytes.toString('base64'), mimetype: file.mimeType, data: {} });
}

function getAllLabels(_body, fake) {
  const looks = { color: 4284794111, colorIndex: 1, hexColor: '#64c4ff', count: 0 };
  return ok({ token: fake.labels.map((label) => ({ ...label, ...looks })) });
}

function addNewLabel({ name }, fake) {
  if (!isText(name)) return caught('Invalid name');
  const highest = Math.max(0, ...fake.labels.map(({ id }) => Number(id) || 0));
  fake.labels.push({ id: String(highest + 1), name });
  return ok();
}

function addOrRemoveLabels({ number, actions }, fake) {
  const isAction = ({ labelId, type }) => isText(labelId) && ['add', 'remove'].includes(type);
  if (!Array.isArray(actions) || !actions.every(isAction)) return caught('Invalid actions');
  if (isGroup(number)) return caught('Chat not found');

  const ids = fake.chatLabels.get(number) ?? new Set();
  for (const { labelId, type } of actions) {
    if (type === 'remove') ids.delete(labelId);
    // The answer does not wait for the change, so an unknown label gets a 200 too.
    else if (fake.labels.some(({ id }) => id === labelId)) ids.add(labelId);
  }
  fake.chatLabels.set(number, ids);
  return ok();
}

function getConnectionStatus(_body, fake) {
  const address = fake.webhook && `${fake.webhook.url}/${fake.webhook.secret}`;
  const data = { session: sessionOf(fake), sessionkey: SESSION_KEY, wh_message: address ?? '' };
  return ok({ status: fake.isConnected ? 'inChat' : 'notLogged', data });
}

/**
 * Until it has a webhook, the session counts as paired but not yet started. Only a fresh start takes
 * the addresses, and it answers before there is a QR code.
 */
function start({ wh_message: address }, fake) {
  const started = (fields) =>
    answer(200, { result: 'success', session: sessionOf(fake), ...fields });
  if (fake.isConnected && fake.webhook) return started({ state: 'CONNECTED', status: 'inChat' });
  if (!fake.isConnected && fake.isPairing) {
    return started({ state: 'QRCODE', status: 'qrCode', qrcode: fake.qrCode });
  }

  const [, url, secret] = /^(.+)\/([^/]+)$/.exec(address ?? '') ?? [];
  fake.webhook = url ? { url, secret } : null;
  fake.isPairing = !fake.isConnected;
  return started({ state: 'STARTING', status: 'INITIALIZING' });
}

/** A route without `builds` is in all of them. */
const ROUTES = {
  '/start': { handle: start, worksOffline: true },
  '/getConnectionStatus': { handle: getConnectionStatus, worksOffline: true },
  '/sendText': { handle: sendText, hasNumber: true },
  '/sendImage': { handle: sendMedia('image'), hasNumber: true },
  '/sendVideo': { handle: sendMedia('video'), hasNumber: true },
  '/sendFile': { handle: sendFile, hasNumber: true, builds: ['V', 'J'] },
  '/sendList': { handle: sendList, hasNumber: true, builds: ['J'] },
  '/sendLocation': { handle: sendLocation, hasNumber: true, builds: ['J'] },
  '/downloadMedia': { handle: downloadMedia, builds: ['J'] },
  '/startTyping': { handle: startTyping, hasNumber: true, builds: ['V'] },
  '/stopTyping': { handle: () => ok(), hasNumber: true, builds: ['V'] },
  '/getAllLabels': { handle: getAllLabels, builds: ['V'] },
  '/addNewLabel': { handle: addNewLabel, builds: ['V'] },
  '/addOrRemoveLabels': { handle: addOrRemoveLabels, hasNumber: true, builds: ['V'] },
};

function refuseCredentials({ url, headers: { apitoken, sessionkey }, body }, { build }) {
  if (!sessionkey) {
    return answer(401, { result: 401, status: 'NOT_AUTHORIZED', reason: 'Informe a SESSIONKEY' });
  }
  if (url === '/start' || !['v3', 'J'].includes(build)) {
    if (!apitoken) return answer(400, { error: 'Informe o apitoken.' });
    if (apitoken !== API_TOKEN) return answer(403, { error: 'Token inválido.' });
  }
  if (sessionkey === SESSION_KEY && (build === 'V' || body?.session === SESSION)) return null;
  const messages = `A sessionkey (${sessionkey}) não existe nesta sessão.`;
  return answer(404, { response: false, status: 'NOT FOUND', messages });
}

function refuseOffline(fake) {
  if (fake.isConnected) return null;
  const message = `O dispositivo ${sessionOf(fake)} não está conectado.`;
  return answer(400, { error: true, status: 'notLogged', state: 'DISCONNECTED', message });
}

function refuseNumber(number) {
  if (!isText(number)) return missing('number');
  if (number.length >= 10 && number.length <= 24) return null;
  return answer(400, { error: true, message: 'O número deve ter entre 10 e 24 caracteres.' });
}

export function route(request, fake) {
  const { method, url, headers } = request;
  const { handle, builds, hasNumber, worksOffline } = ROUTES[url] ?? {};
  const isInBuild = !fake.build || !builds || builds.includes(fake.build);
  if (method !== 'POST' || !handle || !isInBuild) {
    return answer(404, `<pre>Cannot ${method} ${url}</pre>`);
  }

  const body = (headers['content-type']?.startsWith('application/json') && request.body) || {};
  return (
    refuseCredentials({ ...request, body }, fake) ||
    (!worksOffline && refuseOffline(fake)) ||
    (hasNumber && refuseNumber(body.number)) ||
    handle(body, fake)
  );
}
