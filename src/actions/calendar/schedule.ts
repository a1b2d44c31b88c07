import { DateTime } from 'luxon';
import { z } from 'zod';
import { contactFields } from '../../conversations/contacts/contact.inputs.js';
import type { CalendarEvent, NewEvent, TimeSpan } from '../../integrations/google/events.js';
import { googleCalendarIntegration } from '../../integrations/google/kind.js';
import { cutToCharacters } from '../../platform/text/text.js';
import { text } from '../../platform/validation.js';
import { failed, unconfirmed, type ActionResult } from '../action.js';
import { defineBuiltIn, type BuiltInCall } from '../built-in.js';
import { isoDateTime, reported } from '../dialect.js';
import { asText } from '../templates.js';
import { Agenda, agendaConfig, SEARCH_DAYS } from './agenda.js';
import { book, eventIdOf } from './booking.js';
import { explainOwn, ownBookingIn, startsWith } from './own-booking.js';
import { daysAfter, nearestTo } from './slots.js';
import { describeDays, describeEvent } from './wording.js';

const ALTERNATIVES = 5;
const MAX_DESCRIPTION_CHARACTERS = 4_000;
const ALREADY_BOOKED =
  'This contact already had this booking, which stands as it was. Nothing new was booked or sent.';

const config = agendaConfig.extend({
  title: text(100).default('Agendamento').describe("The event's title, before the person's name."),
  invite: z.boolean().default(true).describe('Whether Google e-mails the person an invitation.'),
});

const input = z.object({
  dateTime: isoDateTime.describe('The local start, as YYYY-MM-DDTHH:mm.'),
  name: contactFields.shape.name.describe('Who the booking is for.'),
  email: z.string().trim().pipe(z.email()).optional().describe('Where the invitation goes.'),
  notes: text(2_000).optional().describe('What the booking is about, in Portuguese.'),
});

type ScheduleCall = BuiltInCall<z.infer<typeof config>, z.infer<typeof input>, unknown>;

function eventFor(call: ScheduleCall, slot: TimeSpan): NewEvent {
  const { contact } = call.surroundings;
  const name = call.input.name ?? contact.name;
  const email = call.input.email ?? contact.email;
  const details = [
    ['Nome', name],
    ['E-mail', email],
    ['Telefone', contact.phone],
    ['Observações', call.input.notes],
    ...Object.entries(call.otherArguments),
  ];
  const lines = details
    .filter(([, value]) => value !== undefined && value !== null && value !== '')
    .map(([label, value]) => `${label}: ${asText(value)}`);
  return {
    ...slot,
    id: eventIdOf(call.idempotencyKey),
    title: name ? `${call.config.title}: ${name}` : call.config.title,
    description: cutToCharacters(lines.join('\n'), MAX_DESCRIPTION_CHARACTERS),
    contactId: contact.id,
    guestEmail: call.config.invite ? email : null,
  };
}

function resultOf(event: CalendarEvent | 'cancelled'): ActionResult {
  if (event === 'cancelled') return failed('The booking was made, and has since been cancelled.');
  return reported({ booked: describeEvent(event), invitationSent: event.hasGuests });
}

async function refuse(agenda: Agenda, slot: TimeSpan, reason: string): Promise<ActionResult> {
  const start = DateTime.max(slot.start, agenda.now).startOf('day');
  const days = { start, end: daysAfter(start, SEARCH_DAYS) };
  const free = agenda.freeStarts(days, await agenda.busyDuring(days));
  const alternatives = describeDays(nearestTo(slot.start, free, ALTERNATIVES));
  const advice =
    alternatives.length > 0
      ? `The contact may choose among these free times: ${JSON.stringify(alternatives)}`
      : `No time is free in the ${SEARCH_DAYS} days from ${start.toISODate()}.`;
  return failed(`${reason} Nothing new was booked. ${advice}`);
}

/** For a slot that cannot be booked, which may be because the contact has it already. */
async function answerUnbooked(
  agenda: Agenda,
  wanted: NewEvent,
  objection: string | null,
): Promise<ActionResult> {
  const own = await ownBookingIn(agenda, wanted.contactId, wanted);
  if (!own) return refuse(agenda, wanted, objection ?? 'That time is taken.');

  if (startsWith(own, wanted)) {
    return own.event
      ? reported({ booked: describeEvent(own.event), note: ALREADY_BOOKED })
      : unconfirmed(explainOwn(own), { isTransient: false });
  }
  if (!own.event) return failed(`${explainOwn(own)} Nothing new was booked.`);
  return refuse(agenda, wanted, objection ?? explainOwn(own));
}

export const schedule = defineBuiltIn({
  type: 'GOOGLE_CALENDAR',
  subtype: 'SCHEDULE',
  label: 'Agendar',
  description:
    'Marca um horário na agenda, se ele estiver livre. Use somente quando o contato tiver escolhido o dia e a hora.',
  effect: 'WRITE',
  honoursKey: true,
  takesOtherArguments: true,
  integration: googleCalendarIntegration,
  config,
  input,
  usualNames: { notes: ['observacoes', 'observacao', 'assunto', 'motivo'] },

  async run(call, services) {
    const agenda = new Agenda(call, services);
    const event = eventFor(call, agenda.slotAt(call.input.dateTime));

    // Before any rule: an earlier try may have booked, and its slot is then taken or even past.
    const earlier = await agenda.calendar.find(event.id);
    if (earlier) return resultOf(earlier);

    const objection = agenda.objectionTo(event);
    if (objection) return answerUnbooked(agenda, event, objection);

    const outcome = await book(agenda, call.idempotencyKey, event);
    if (outcome !== 'taken') return resultOf(outcome);
    return answerUnbooked(agenda, event, null);
  },
});
