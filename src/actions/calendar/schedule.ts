import { z } from 'zod';
import { contactFields } from '../../conversations/contacts/contact.inputs.js';
import {
  CONTACT_PROPERTY,
  type CalendarEvent,
  type NewEvent,
} from '../../integrations/google/events.js';
import { googleCalendarIntegration } from '../../integrations/google/kind.js';
import { cutToCharacters, toOneLine } from '../../platform/text/text.js';
import { text } from '../../platform/validation.js';
import { failed, unconfirmed, type ActionResult } from '../action.js';
import { defineBuiltIn, type BuiltInCall } from '../built-in.js';
import { isoDateTime, reported } from '../dialect.js';
import { asText } from '../templates.js';
import type { Agenda } from './agenda.js';
import { agendaConfig, Agendas, choiceInputs, USUAL_CHOICE_NAMES } from './agendas.js';
import { book, offerOtherTimes } from './booking.js';
import { mentionsIn, phonesIn } from './event-phones.js';
import { explainOwn, isSameSlot, ownBookingIn, type Claim } from './own-booking.js';
import { eventIdOf } from './reservations.js';
import { describeEvent } from './wording.js';

const MAX_DESCRIPTION_CHARACTERS = 4_000;
export const ALREADY_BOOKED =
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
  ...choiceInputs,
});

type ScheduleCall = BuiltInCall<z.infer<typeof config>, z.infer<typeof input>, unknown>;

function eventFor(call: ScheduleCall, agenda: Agenda, { slot, person }: Claim): NewEvent {
  const { contact } = call.surroundings;
  const name = call.input.name ?? contact.name;
  const email = call.input.email ?? contact.email;
  const phone = person.phone ?? contact.phone;
  const [own = null] = phonesIn(phone ?? '');
  const isSamePhone = contact.phone === phone || phonesIn(contact.phone ?? '')[0] === own;
  const details = [
    ['Nome', name],
    ['E-mail', email],
    ['Telefone', phone],
    ['Outro telefone', isSamePhone ? null : contact.phone],
    ['Profissional', agenda.settings.professional ?? call.input.professional],
    ['Tipo', agenda.kind ?? call.input.kind],
    ['Observações', call.input.notes],
    ...Object.entries(call.otherArguments),
  ];
  const lines = details
    .filter(([, value]) => value !== undefined && value !== null && value !== '')
    // One line each, so that a note cannot pass for the line of the phone.
    .map(([label, value]) => toOneLine(`${label}: ${asText(value)}`));
  const title = name ? `${call.config.title}: ${name}` : call.config.title;
  const description = cutToCharacters(lines.join('\n'), MAX_DESCRIPTION_CHARACTERS);
  return {
    ...slot,
    id: eventIdOf(call.idempotencyKey),
    title,
    description,
    properties: contact.id
      ? { [CONTACT_PROPERTY]: contact.id, ...mentionsIn({ title, description }, own) }
      : {},
    guestEmail: call.config.invite ? email : null,
  };
}

function resultOf(event: CalendarEvent | 'cancelled', { context }: Agenda): ActionResult {
  if (event === 'cancelled') return failed('The booking was made, and has since been cancelled.');
  const booked = describeEvent(event, context.calendars);
  return reported({ booked, invitationSent: event.guests.length > 0 });
}

/** For a slot that cannot be booked, which may be because the contact has it already. */
async function answerUnbooked(
  agenda: Agenda,
  claim: Claim,
  objection: string | null,
): Promise<ActionResult> {
  const own = await ownBookingIn(agenda, claim);
  if (own && isSameSlot(own, claim.slot)) {
    return own.event
      ? reported({
          booked: describeEvent(own.event, agenda.context.calendars),
          note: ALREADY_BOOKED,
        })
      : unconfirmed(explainOwn(own), { isTransient: false });
  }
  if (own && !own.event) return failed(`${explainOwn(own)} Nothing new was booked.`);
  const reason = objection ?? (own ? explainOwn(own) : 'That time is taken.');
  return failed(`${reason} Nothing new was booked. ${await offerOtherTimes(agenda, claim, own)}`);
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
  usualNames: { notes: ['observacoes', 'observacao', 'assunto', 'motivo'], ...USUAL_CHOICE_NAMES },

  async run(call, services) {
    const agendas = new Agendas(call, services);
    const agenda = agendas.only(call.input);
    const claim = { slot: agenda.slotAt(call.input.dateTime), person: await agendas.person() };
    const event = eventFor(call, agenda, claim);
    const findEarlier = (): Promise<CalendarEvent | 'cancelled' | null> =>
      agenda.calendar.find(event.id);

    // Before any rule: an earlier try may have booked, and its slot is then taken or even past.
    const earlier = await findEarlier();
    if (earlier) return resultOf(earlier, agenda);

    const objection = agenda.objectionTo(event);
    if (objection) return answerUnbooked(agenda, claim, objection);

    const outcome = await book<'cancelled'>(agenda, claim, {
      key: call.idempotencyKey,
      write: () => agenda.calendar.insert(event),
      findEarlier,
    });
    return outcome === 'taken' ? answerUnbooked(agenda, claim, null) : resultOf(outcome, agenda);
  },
});
