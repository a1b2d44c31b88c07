import { z } from 'zod';
import { googleCalendarIntegration } from '../../integrations/google/kind.js';
import { failed } from '../action.js';
import { defineBuiltIn } from '../built-in.js';
import { inZone, isoDate, reported } from '../dialect.js';
import { Agenda, agendaConfig } from './agenda.js';
import { daysAfter } from './slots.js';
import { describeEvent, ENDS_BEFORE_START, USUAL_RANGE_NAMES } from './wording.js';

const MAX_EVENTS = 20;

/** No input names a person, so a contact cannot ask for another's events. */
export const listEvents = defineBuiltIn({
  type: 'GOOGLE_CALENDAR',
  subtype: 'LIST',
  label: 'Listar agendamentos do contato',
  description:
    'Lista os agendamentos deste contato. Use quando ele perguntar o que tem marcado ou quiser confirmar o dia e a hora.',
  effect: 'READ',
  integration: googleCalendarIntegration,
  config: agendaConfig.pick({ calendarId: true }),
  input: z.object({
    date: isoDate.optional().describe('The first day, as YYYY-MM-DD. Left out, from now on.'),
    endDate: isoDate.optional().describe('The last day, as YYYY-MM-DD.'),
  }),
  usualNames: USUAL_RANGE_NAMES,

  async run(call, services) {
    const { input, surroundings, conversation } = call;
    const contactId = surroundings.contact.id;
    if (!contactId) return failed('This conversation is about no contact, so it has no events.');

    const { calendar, now } = new Agenda(call, services);
    const { timeZone } = conversation;
    const start = input.date ? inZone(input.date, timeZone) : now;
    const end = input.endDate ? daysAfter(inZone(input.endDate, timeZone), 1) : undefined;
    if (end && end <= start) {
      return failed(input.date ? ENDS_BEFORE_START : 'endDate has passed. Give date as well.');
    }

    const ofEachId = await Promise.all(
      [contactId, ...conversation.formerContactIds].map((id) =>
        calendar.eventsOf(id, { start, end }, MAX_EVENTS + 1),
      ),
    );
    const events = ofEachId.flat().sort((a, b) => a.start.toMillis() - b.start.toMillis());
    return reported({
      events: events.slice(0, MAX_EVENTS).map(describeEvent),
      notShownFrom: events[MAX_EVENTS]?.start.toISODate(),
    });
  },
});
