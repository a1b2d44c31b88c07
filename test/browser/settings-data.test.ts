import { expect, it } from 'vitest';
import { writePdf } from '../knowledge/pdfs.js';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { textsFor } from '../support/knowledge.js';
import { newMember } from '../support/members.js';
import { calls, says } from '../support/model.js';
import {
  chooseFile,
  downloadOf,
  pickFromMenu,
  press,
  rowsOf,
  submitDialog,
} from '../support/forms.js';
import { CATALOG_TRIGGERS, contactOf, productsOf, SHOP_CSV } from '../support/shop.js';
import { newWorkspace } from '../support/workspace.js';

it('writes, uploads, searches, edits and deletes documents', async () => {
  const team = await newWorkspace();
  const page = await openConsole(team, '/settings/knowledge');
  await press(page, 'Escrever texto');
  await page.getByLabel('Título').fill('Dúvidas');
  await page.getByRole('textbox', { name: 'Texto' }).fill('## Aceita Pix?\nSim, com desconto.');
  await checkAccessible(page);
  await submitDialog(page, 'Salvar');

  await press(page, 'Enviar arquivo');
  await chooseFile(page, 'Trocas.pdf', await writePdf([null]));
  await press(page, 'Enviar');
  await see(page.getByText('O PDF não tem texto')).toBeVisible();
  await checkAccessible(page);
  await chooseFile(page, 'Trocas.pdf', await writePdf([['Trocas em até 30 dias.'], null]));
  await press(page, 'Enviar');
  await see(page.getByRole('dialog')).toContainText('como acontece com as escaneadas: 2.');
  await submitDialog(page, 'Entendi');

  await page.getByLabel('Pergunta do cliente').fill('posso pagar no pix?');
  await press(page, 'Buscar');
  await see(rowsOf(page, 'Trechos encontrados')).toHaveText([/Dúvidas.*com desconto/s, /30 dias/]);
  await checkAccessible(page);

  await press(page, 'Dúvidas');
  const text = page.getByRole('textbox', { name: 'Texto' });
  await see(text).toHaveValue('## Aceita Pix?\nSim, com desconto.');
  await text.fill('## Aceita Pix?\nSim, sem taxa.');
  await press(page, 'Fechar');
  await press(page.getByRole('dialog', { name: 'Alterações não salvas' }), 'Continuar editando');
  await submitDialog(page, 'Salvar');
  await see(rowsOf(page, 'Trechos encontrados')).toHaveText([/sem taxa/, /30 dias/]);

  expect(await textsFor(team, 'trocas')).toEqual(['Trocas em até 30 dias.']);
  await pickFromMenu(page, 'Trocas', 'Excluir');
  await submitDialog(page, 'Excluir');
  expect(await textsFor(team, 'trocas')).toEqual([]);
});

it('imports and edits products, and lists an order with its conversation', async () => {
  const model = [calls('add_cart', { product: '007' }), calls('checkout'), says('Pedido feito.')];
  const chat = await startChat({ triggers: CATALOG_TRIGGERS, model });
  const page = await openConsole(chat.team, '/settings/catalog');
  await press(page, 'Importar planilha');
  await chooseFile(page, 'produtos.csv', `\uFEFF${SHOP_CSV}`);
  await submitDialog(page, 'Importar');
  await see(rowsOf(page, 'Produtos')).toHaveCount(3);

  await press(page, 'Novo produto');
  await page.getByLabel('Nome *').fill('Moedor');
  await page.getByLabel('Preço').fill('1,500');
  await press(page, 'Salvar');
  await see(page.getByText('Escolha o número que você quis dizer')).toBeVisible();
  await checkAccessible(page);
  await page.getByLabel('Preço').fill('1.500');
  await submitDialog(page, 'Salvar');
  await press(page, 'Café torrado 500g');
  await see(page.getByLabel('Preço')).toHaveValue('29,90');
  await page.getByLabel('Preço').fill('19.9');
  const { id } = (await productsOf(chat.team)).find(({ code }) => code === '007');
  await chat.team.change(api.UpdateProductDocument, { id, input: { category: 'De um colega' } });
  await submitDialog(page, 'Salvar');
  await pickFromMenu(page, 'Cafeteira elétrica', 'Ocultar dos agentes');
  await see(rowsOf(page, 'Produtos').getByText('Oculto')).toBeVisible();
  await checkAccessible(page);

  await page.getByRole('searchbox').fill('filtros');
  await see(rowsOf(page, 'Produtos')).toHaveCount(1);
  await pickFromMenu(page, 'Filtro de café', 'Excluir');
  await submitDialog(page, 'Excluir');
  expect(await productsOf(chat.team)).toMatchObject([
    { code: 'CAF-1', isAvailable: false },
    { code: '007', priceCentavos: 1990, category: 'De um colega' },
    { name: 'Moedor', priceCentavos: 150_000, code: null },
  ]);

  await chat.contactSays('Um café, por favor');
  await page.getByRole('link', { name: 'Pedidos' }).click();
  await see(rowsOf(page, 'Pedidos')).toHaveText([/Pedido 1.*19,90.*1 × Café torrado/]);
  await see(page.getByRole('link', { name: 'Abrir a conversa' })).toHaveAttribute(
    'href',
    `/chatcenter/${chat.id}`,
  );
  await checkAccessible(page);
});

it('lets an attendant find and edit contacts, and only a manager export them', async () => {
  const contact = { name: 'Cliente 7', phone: '+5511987654321', company: 'Padaria' };
  const chat = await startChat({ conversation: { contact } });
  await chat.another({ contact: { name: 'Cliente 8' } });
  const { id } = await contactOf(chat);
  await chat.team.change(api.UpdateContactDocument, {
    id,
    input: { attributes: [{ name: 'plano', value: 'Ouro' }] },
  });
  const page = await openConsole(
    await newMember(chat.team, 'ATTENDANT'),
    '/settings/contacts?q=4321',
  );
  await see(rowsOf(page, 'Contatos')).toHaveText([/Cliente 7/]);
  await checkAccessible(page);

  await press(page, 'Cliente 7');
  await page.getByLabel('Empresa', { exact: true }).clear();
  await press(page, 'Remover: plano');
  await press(page, 'Adicionar informação');
  await page.getByLabel('Informação 1').fill('bairro');
  await page.getByLabel('Valor 1').fill('Centro');
  await checkAccessible(page);
  await chat.team.change(api.UpdateContactDocument, { id, input: { email: 'novo@loja.example' } });
  await submitDialog(page, 'Salvar');
  expect(await contactOf(chat)).toMatchObject({
    company: null,
    email: 'novo@loja.example',
    attributes: [{ name: 'bairro', value: 'Centro' }],
  });

  await see(page.getByRole('button', { name: 'Exportar resultado' })).toHaveCount(0);
  await press(page, 'Ações: Cliente 7');
  await see(page.getByRole('menuitem')).toHaveText(['Editar', 'Ver conversas']);
  await see(page.getByRole('menuitem').last()).toHaveAttribute(
    'href',
    '/chatcenter?queue=all&q=%2B5511987654321',
  );

  const manager = await openConsole(
    await newMember(chat.team, 'MANAGER'),
    '/settings/contacts?q=4321',
  );
  const csv = await downloadOf(manager, () => press(manager, 'Exportar resultado'));
  expect(csv).toMatch(/^\uFEFF"Nome";.*\r\n"Cliente 7";.*"Centro"\r\n$/);
});

it("downloads every page of a contact's data, and erases them with a lookalike", async () => {
  const email = 'cliente@loja.example';
  const chat = await startChat({ conversation: { contact: { name: 'Cliente 7', email } } });
  await chat.another({ contact: { name: 'Mesma pessoa', email } });
  await chat.another({ contact: { name: 'Outra pessoa', email } });
  // Together, more than a page holds.
  const texts = Array.from({ length: 20 }, (_, index) => `${index} ${'a'.repeat(60_000)}`);
  for (const text of texts) await chat.teamSays(text);
  const page = await openConsole(chat.team, '/settings/contacts');

  const file = await downloadOf(page, () =>
    pickFromMenu(page, 'Cliente 7', 'Baixar todos os dados'),
  );
  expect(JSON.parse(file).messages.map(({ text }) => text)).toEqual(texts);

  await press(page, 'Ações: Cliente 7');
  await checkAccessible(page);
  await page.getByRole('menuitem', { name: 'Apagar todos os dados' }).click();
  await page.getByRole('checkbox', { name: 'Mesma pessoa' }).check();
  await page.getByLabel('Entendo que').check();
  await checkAccessible(page);
  await submitDialog(page, 'Apagar para sempre');
  await see(rowsOf(page, 'Contatos')).toHaveText([/Outra pessoa/]);
  expect((await chat.team.get(api.ContactsDocument)).nodes).toMatchObject([
    { name: 'Outra pessoa' },
  ]);
});
