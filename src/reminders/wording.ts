/** What a reminder says. */
import { DateTime } from 'luxon';
import { firstNameIn } from '../conversations/contacts/first-name.js';
import type { Reminder } from './reminder.js';

export const PLACEHOLDERS = ['nome', 'dia', 'hora', 'profissional'] as const;

export const DEFAULT_TEXT =
  'Olá, {{nome}}! Lembrete da sua consulta: {{dia}}, às {{hora}}, com {{profissional}}. Responda *Confirmo* para confirmar, ou *Não posso* para escolher outro horário.';

const AND = new Intl.ListFormat('pt-BR');

type Worded = Pick<Reminder, 'name' | 'date' | 'time' | 'professional'>;

function listOf(values: (string | null | undefined)[]): string {
  return AND.format(new Set(values.filter((value): value is string => Boolean(value))));
}

/** Such as "terça-feira, 05/01". Never "amanhã", which may be read a day later. */
function dayOf({ date }: Worded): string {
  return DateTime.fromISO(date, { zone: 'utc', locale: 'pt-BR' }).toFormat('cccc, dd/MM');
}

/** For the appointments of one message, earliest first. None is empty, which Meta would refuse. */
export function valuesOf(appointments: Worded[]): Record<string, string> {
  return {
    nome: listOf(appointments.map(({ name }) => firstNameIn(name))) || 'paciente',
    dia: listOf(appointments.map(dayOf)),
    hora: listOf(appointments.map(({ time }) => time)),
    profissional: listOf(appointments.map(({ professional }) => professional)) || 'nossa equipe',
  } satisfies Record<(typeof PLACEHOLDERS)[number], string>;
}

/** Such as "terça-feira, 05/01, às 09:00 e 09:30". */
export function whenOf(appointments: Worded[]): string {
  const days = [...new Set(appointments.map(dayOf))];
  const timesOn = (day: string): string =>
    listOf(appointments.filter((each) => dayOf(each) === day).map(({ time }) => time));
  return days.map((day) => `${day}, às ${timesOn(day)}`).join('; ');
}
