import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { checkAccessible, PHONE, see } from '../support/browser.js';
import { HOLDING_MESSAGE } from '../support/chat.js';
import { attendantOf } from '../support/chatcenter.js';
import { calls, callsAll, held, says } from '../support/model.js';
import { sharedServer } from '../support/server.js';
import { builtIn } from '../support/service.js';
import { echoes, visit, widgetOn } from '../support/webchat-site.js';

it('is under 30 kB compressed', async () => {
  const script = await (await fetch(`${(await sharedServer()).url}/webchat.js`)).text();
  expect(script).toContain('webchatStart');
  expect(gzipSync(script).length).toBeLessThan(30_000);
});

it('starts when the visitor writes, by keyboard alone, and streams the reply', async () => {
  const secondWord = held();
  const beforePiece = (index) => (index === 3 ? secondWord() : undefined);
  const reply = held(says('<think>Hum.</think> Abrimos às nove horas.', { beforePiece }));
  const { page, launcher, panel, field, messages, stored } = await visit({ model: [reply] });

  await see(launcher).toBeVisible();
  await checkAccessible(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await see(field).toBeFocused();
  await see(panel.getByText('Olá! Como podemos ajudar?')).toHaveCSS('font-size', '15px');
  expect(await stored()).toEqual([]);

  await page.keyboard.type('Que horas abre?\n');
  await see(panel.getByRole('img', { name: 'Digitando…' })).toBeVisible();
  reply.release();
  await see(panel.getByText('Abrimos às', { exact: true })).toBeVisible();
  secondWord.release();

  await see(messages).toHaveText(['Que horas abre?', 'Abrimos às nove horas.']);
  await see(panel.getByText('Abrimos às')).toHaveCount(1);
  await see(panel.getByRole('img', { name: 'Digitando…' })).toBeHidden();
  await checkAccessible(page);
  await page.keyboard.press('Escape');
  await see(launcher).toBeFocused();
});

it('drops a half-written reply when the team takes over', async () => {
  const rest = held();
  const beforePiece = (index) => (index === 2 ? rest() : undefined);
  const chat = await visit({
    model: [says('<think>Hum.</think> Provisório e interrompido', { beforePiece })],
  });
  await chat.says('Oi');
  await see(chat.panel.getByText('Provisório')).toBeVisible();

  await (await chat.teamSide()).setStatus('TEAM');

  await see(chat.panel.getByText('Uma pessoa da equipe entrou')).toBeVisible();
  await see(chat.panel.getByText('Provisório')).toBeHidden();
});

it('tells of the handoff, never shows the draft, and counts what the team sends meanwhile', async () => {
  const model = [says('Ligue (11) 95555-0123.'), says('É 11 95555-0123.')];
  const chat = await visit({ model, enforce: ['OUTPUT_PHONE'] });
  const { page, panel, launcher, messages } = chat;
  const frames = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(payload)),
  );
  await chat.says('Qual o celular do gerente?');
  await see(panel.getByRole('log')).toHaveText(/já te retorno\.Chamamos a equipe/);

  await panel.getByRole('button', { name: 'Fechar o chat' }).click();
  await (await chat.teamSide()).teamSays('Aqui é da gerência.');
  await see(launcher).toHaveText('1');
  await page.reload();
  await see(launcher).toHaveAccessibleDescription('1 mensagem nova');

  await chat.open();
  await see(messages).toHaveText([/celular/, HOLDING_MESSAGE, 'Aqui é da gerência.']);
  await see(panel.getByRole('log')).toHaveText(/entrou na conversa\.Equipe.*Aqui é da gerência/);
  await page.keyboard.press('Escape');
  await see(launcher).toHaveText('');
  // A draft that streamed would be gone from the page by now.
  expect(frames.join()).toContain('já te retorno');
  expect(frames.join()).not.toContain('95555-0123');
});

it('shows buttons, lists, files and places on a phone, and markup only as text', async () => {
  const markup =
    '<img src=x onerror=alert(1)> *Pix* em https://loja.example/a_(b). javascript:x 2*3*4';
  const model = [
    calls('send_button', { text: 'O que prefere?', buttons: ['Retirar', 'Receber'] }),
    says(''),
    () =>
      callsAll(
        [
          'send_list',
          { text: 'Quando?', options: [{ title: 'Hoje', description: 'À tarde' }, 'Amanhã'] },
        ],
        ['send_location', { latitude: -23.5, longitude: -46.6, name: 'Loja Centro' }],
        ['send_media', { url: `${chat.site.url}/foto.svg`, type: 'IMAGE', caption: 'A fachada' }],
        ['send_media', { url: 'https://loja.example/mapa.png' }],
      ),
    says(markup),
  ];
  const triggers = ['BUTTON', 'LIST', 'MEDIA', 'LOCATION'].map((kind) =>
    builtIn('NATIVE', `SEND_${kind}`),
  );
  const chat = await visit({ model, triggers, agent: { maxInteractions: 4 } }, { viewport: PHONE });
  const { page, panel, messages } = chat;

  await chat.says('Oi');
  await panel.getByRole('button', { name: 'Retirar' }).click();

  await see(panel.getByRole('button', { name: 'Hoje À tarde' })).toBeEnabled();
  await see(panel.getByRole('button', { name: 'Receber' })).toBeDisabled();
  await see(panel.getByRole('img', { name: 'A fachada' })).toHaveJSProperty('naturalWidth', 400);
  await see(messages.filter({ hasText: 'Pix' })).toHaveText(markup.replace('*Pix*', 'Pix'));
  await see(panel.locator('strong')).toHaveText(['Pix']);
  expect(await panel.getByRole('link').evaluateAll((all) => all.map(({ href }) => href))).toEqual([
    'https://maps.google.com/?q=-23.5,-46.6',
    `${chat.site.url}/foto.svg`,
    'https://loja.example/mapa.png',
    'https://loja.example/a_(b)',
  ]);
  expect(await panel.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });
  expect(await chat.stored()).toEqual([['Oi', 'Retirar']]);
  await checkAccessible(page);
});

it('keeps one conversation between tabs', async () => {
  const chat = await visit();
  const tab = widgetOn(await chat.page.context().newPage());
  await tab.page.goto(chat.site.url);
  await tab.open();

  await chat.says('Um');
  await see(tab.messages).toHaveText(['Um', 'Recebi: Um']);
  await tab.says('Dois');

  await see(chat.messages).toHaveText(['Um', 'Recebi: Um', 'Dois', 'Recebi: Dois']);
  expect(await chat.stored()).toEqual([['Um', 'Dois']]);
});

it('works for as long as the page lives, where storage is blocked', async () => {
  const chat = await visit();
  await chat.page.addInitScript(
    `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })`,
  );
  await chat.page.reload();

  await chat.says('Um');
  await see(chat.messages).toHaveText(['Um', 'Recebi: Um']);
  await chat.says('Dois');
  await expect.poll(chat.stored).toEqual([['Um', 'Dois']]);
});

it("takes the page's language, and the tag's title, greeting and colour", async () => {
  const dataset = { title: 'Front desk', greeting: 'Ask us anything', color: '#fd0' };
  const chat = await visit({ model: echoes }, { lang: 'en-GB', dataset });
  await chat.says('Hi');

  await see(chat.panel).toHaveAccessibleName('Front desk');
  await see(chat.panel.getByRole('log', { name: 'Conversation' })).toContainText('Ask us anything');
  await see(chat.messages).toHaveCount(2);
  await see(chat.messages.first()).toHaveCSS('background-color', 'rgb(255, 221, 0)');
  await checkAccessible(chat.page);
});

it('leaves the line where the team joined, through other takeovers and a reload', async () => {
  const chat = await visit();
  await chat.says('Oi');
  await see(chat.messages).toHaveCount(2);
  const side = await chat.teamSide();
  const rows = chat.panel.locator('article .bubble, .status');
  const JOINED = /entrou na conversa/;

  await side.setStatus('TEAM');
  await chat.says('Alô?');
  await expect.poll(chat.stored).toEqual([['Oi', 'Alô?']]);
  await side.teamSays('Sou a Ana.', await attendantOf(chat.team, 'Ana'));
  await side.teamSays('Sou a Bia.', await attendantOf(chat.team, 'Bia'));
  const first = ['Oi', 'Recebi: Oi', JOINED, 'Alô?', 'Sou a Ana.', 'Sou a Bia.'];
  await see(rows).toHaveText(first);

  await side.setStatus('AGENT');
  await chat.says('Voltei');
  await see(chat.messages).toHaveCount(7);
  await side.teamSays('Eu também.');
  const both = [...first, 'Voltei', /Recebi/, JOINED, 'Eu também.'];
  await see(rows).toHaveText(both);
  await chat.page.reload();
  await chat.open();
  await see(rows).toHaveText(both);
});
