/** A call names an appointment by its id alone. Its conversation's runs and reminders tell the rest. */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { ActionType } from '../../actions/action.js';
import { UnfitValueError } from '../../actions/url-template.js';
import { ObjectType, OptionalField } from '../../platform/graphql/decorators.js';
import { isJsonObject, parseJson, type JsonObject } from '../../platform/text/json.js';
import { bindAction } from '../../triggers/bound-action.js';
import { mapInputs } from '../../triggers/input-mapping.js';
import { TriggerRun } from '../../triggers/runs/trigger-run.js';
import type { TriggerAction } from '../../triggers/trigger.js';
import { Reminder } from '../reminder.js';

/** What an action's inputs and results call an appointment's id. */
const ID_NAMES: Partial<Record<ActionType, string>> = {
  FEEGOW: 'appointmentId',
  GOOGLE_CALENDAR: 'eventId',
};
const RUNS_READ = 50;

@ObjectType('An appointment as a conversation last saw it. The calendar is not asked again.')
export class KnownAppointment {
  @OptionalField(() => String, 'Its local day, as YYYY-MM-DD.')
  date?: string;

  @OptionalField(() => String, 'Its local start, as HH:mm.')
  time?: string;

  @OptionalField(() => String, "The patient's name.")
  patient?: string;

  @OptionalField(() => String, 'Who it is with.')
  professional?: string;

  @OptionalField(() => String, "The procedure, or the calendar event's title.")
  title?: string;
}

interface Sighting {
  at: Date;
  facts: KnownAppointment;
}

function asText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : undefined;
}

function idIn(action: TriggerAction, args: JsonObject, idName: string): string | undefined {
  try {
    return asText(mapInputs(bindAction(action), args).input[idName]);
  } catch (error) {
    if (error instanceof UnfitValueError) return undefined;
    throw error;
  }
}

function objectsIn(value: unknown): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap(objectsIn);
  return isJsonObject(value) ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

/** A refusal that lists appointments to choose from has its sentence first. */
function objectsInResult(result: string | null): JsonObject[] {
  return objectsIn(parseJson(result?.replace(/^[^[{]+/, '') ?? ''));
}

function factsIn(found: JsonObject): KnownAppointment {
  const [date, time] = asText(found.start)?.split('T') ?? [asText(found.date), asText(found.time)];
  const facts = {
    date,
    time,
    patient: asText(found.patient),
    professional: asText(found.professional),
    title: asText(found.procedure ?? found.title),
  };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value));
}

export async function knownAppointmentOf(
  em: EntityManager,
  { id: runId, conversationId, action, arguments: args }: TriggerRun,
): Promise<KnownAppointment | null> {
  const idName = action && ID_NAMES[action.type];
  const id = idName && idIn(action, args ?? {}, idName);
  if (!id) return null;

  // Two clinics may use one id for different appointments.
  const isSameSource = (integrationId: string | null | undefined): boolean =>
    !integrationId || !action.integrationId || integrationId === action.integrationId;
  const others = { conversationId, id: { $ne: runId } };
  const runs = await em.find(TriggerRun, others, {
    orderBy: { createdAt: 'desc' },
    limit: RUNS_READ,
  });
  const reminders = await em.find(Reminder, { conversationId, appointmentId: id });

  const sightings: Sighting[] = [
    ...runs
      .filter((run) => run.action?.type === action.type && isSameSource(run.action.integrationId))
      .flatMap(({ createdAt: at, result }) =>
        objectsInResult(result)
          .filter((found) => asText(found[idName]) === id)
          .map((found) => ({ at, facts: factsIn(found) })),
      ),
    ...reminders
      .filter(({ integrationId }) => isSameSource(integrationId))
      .map(({ sendAt, sentAt, date, time, name, professional }) => ({
        at: sentAt ?? sendAt,
        facts: factsIn({ date, time, patient: name, professional }),
      })),
  ];
  // A later result, such as a move's, has the new time and not the names.
  const inOrder = sightings.sort((a, b) => +a.at - +b.at);
  return inOrder.reduce<KnownAppointment | null>((all, { facts }) => ({ ...all, ...facts }), null);
}
