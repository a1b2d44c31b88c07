import { newMember } from './members.js';

export const attendantOf = (team, name = 'Recepção') => newMember(team, 'ATTENDANT', { name });
export const queueRowsOf = (page) =>
  page.getByRole('list', { name: 'Conversas' }).getByRole('link');
export const threadOf = (page) => page.getByRole('log', { name: 'Mensagens' }).first();
