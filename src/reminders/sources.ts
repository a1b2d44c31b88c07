/** All that differs between the services that hold appointments. */
import type { DateTime } from 'luxon';
import type { ActionServices } from '../actions/action.js';
import {
  listAppointments,
  readAppointment,
  type Appointment,
  type Unread,
} from '../actions/calendar/appointments.js';
import { AppointmentList, type ListedAppointment } from '../actions/feegow/appointment-list.js';
import { dayAndTimeOf } from '../actions/feegow/times.js';
import { FeegowClient } from '../integrations/feegow/client.js';
import type { feegowIntegration } from '../integrations/feegow/feegow.js';
import type { GoogleIntegration } from '../integrations/google/settings.js';
import type { IntegrationType, Opened } from '../integrations/integration-kind.js';
import type { Integration } from '../integrations/integration.js';
import type { IntegrationService } from '../integrations/integration.service.js';
import { VendorError } from '../integrations/vendor.js';
import { faultOf } from '../platform/reasons/reasons.js';
import type { JsonObject } from '../platform/text/json.js';
import { isBreak, isCalledOff } from './event-titles.js';

export interface SourceServices extends Pick<ActionServices, 'http' | 'googleTokens'> {
  integrations: IntegrationService;
}

/** Both leave out what is cancelled, and may throw a VendorError. */
export interface Source {
  /** `end` is the last moment of a day. */
  during(
    start: DateTime,
    end: DateTime,
  ): Promise<{ appointments: ListedAppointment[]; unread: Unread[] }>;
  find(id: string): Promise<ListedAppointment | undefined>;
  /** Whether an appointment's details come with it, at no cost. */
  hasDetailsAtHand: boolean;
}

interface SourceKind {
  type: 'GOOGLE_CALENDAR' | 'FEEGOW';
  /** The input by which its actions take an appointment. */
  inputFor(appointmentId: string): JsonObject;
  subtypes: Record<'CONFIRM' | 'LIST_SLOTS' | 'RESCHEDULE' | 'CANCEL', string>;
  open(services: SourceServices, integration: Integration, timeZone: string): Source;
}

function stands({ title, phones }: Appointment): boolean {
  return !isCalledOff(title) && (phones.length > 0 || !isBreak(title));
}

function fromEvent(event: Appointment, timeZone: string): ListedAppointment {
  const { id, start, professional, isConfirmed, name, phones } = event;
  const phone = phones.find((each) => !/^\+55\d{10}$/.test(each)) ?? phones[0] ?? null;
  return {
    id,
    startsAt: start.toJSDate(),
    ...dayAndTimeOf(start.setZone(timeZone)),
    professional,
    isConfirmed,
    isInDoubt: false,
    details: () => Promise.resolve({ name, phone, isLeftover: false }),
  };
}

const GOOGLE: SourceKind = {
  type: 'GOOGLE_CALENDAR',
  inputFor: (eventId) => ({ eventId }),
  subtypes: { CONFIRM: 'CONFIRM', LIST_SLOTS: 'CHECK', RESCHEDULE: 'RESCHEDULE', CANCEL: 'CANCEL' },
  open(services, stored, timeZone) {
    const integration = services.integrations.open(stored) as GoogleIntegration;
    const calendars = { services, integration, timeZone };
    return {
      hasDetailsAtHand: true,
      async during(start, end) {
        const { appointments, unread } = await listAppointments(calendars, { start, end });
        return {
          appointments: appointments.filter(stands).map((each) => fromEvent(each, timeZone)),
          unread,
        };
      },
      async find(id) {
        const event = await readAppointment(calendars, id);
        return event.isCancelled || !stands(event) ? undefined : fromEvent(event, timeZone);
      },
    };
  },
};

const FEEGOW: SourceKind = {
  type: 'FEEGOW',
  inputFor: (id) => ({ appointmentId: Number(id) }),
  subtypes: {
    CONFIRM: 'CONFIRM_APPOINTMENT',
    LIST_SLOTS: 'LIST_AVAILABLE_SLOTS',
    RESCHEDULE: 'RESCHEDULE_APPOINTMENT',
    CANCEL: 'CANCEL_APPOINTMENT',
  },
  open({ http, integrations }, stored, timeZone) {
    const integration = integrations.open(stored) as Opened<typeof feegowIntegration>;
    const list = new AppointmentList(new FeegowClient(http, integration), timeZone);
    return {
      hasDetailsAtHand: false,
      async during(start, end) {
        const days = { from: dayAndTimeOf(start).date, to: dayAndTimeOf(end).date };
        return { appointments: await list.during(days), unread: [] };
      },
      find: (id) => list.find(id),
    };
  },
};

const KINDS = [GOOGLE, FEEGOW];

export function isSource(type: IntegrationType): boolean {
  return KINDS.some((kind) => kind.type === type);
}

export function kindOf({ type }: Integration): SourceKind {
  const kind = KINDS.find((each) => each.type === type);
  if (!kind) throw new Error(`${type} holds no appointments.`);
  return kind;
}

export function openSource(
  services: SourceServices,
  integration: Integration,
  timeZone: string,
): Source {
  try {
    return kindOf(integration).open(services, integration, timeZone);
  } catch {
    throw new VendorError(faultOf('SERVICE_CREDENTIALS_UNREADABLE'));
  }
}
