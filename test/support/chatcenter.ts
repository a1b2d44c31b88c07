import { newMember } from './members.js';

export const attendantOf = (team, name = 'Recepção') => newMember(team, 'ATTENDANT', { name });
export const queueRowsOf = (page) =>
  page.getByRole('list', { name: 'Conversas' }).getByRole('link');
export const threadOf = (page) => page.getByRole('log', { name: 'Mensagens' }).first();
export const replyFieldOf = (page) => page.getByLabel('Escreva para o contato');

/** Types each reply and presses Enter, without waiting for any. */
export async function typeReplies(page, ...texts) {
  await replyFieldOf(page).focus();
  for (const text of texts) {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
}
