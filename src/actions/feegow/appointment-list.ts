/** A clinic's appointments, for code that has no model or trigger. Each may throw a VendorError. */
import { DateTime } from 'luxon';
import type { FeegowClient } from '../../integrations/feegow/client.js';
import { ENDPOINTS } from '../../integrations/feegow/endpoints.js';
import type { Appointment } from '../../integrations/feegow/replies.js';
import { VendorError } from '../../integrations/vendor.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import { inZone } from '../dialect.js';
import { holderOf } from './occupancy.js';
import { readAppointment, teamOwnership } from './ownership.js';
import { readPatient } from './patient-search.js';
import { nationalNumber } from './phones.js';
import { slotsAt } from './slots.js';
import { CONFIRMED, hasBegun, isCancelled, isRescheduled, NO_SHOW } from './statuses.js';
import type { Clinic } from './subtype.js';
import { dayAndTimeOf, isWithin, type DayAndTime, type Days } from './times.js';

/** Not one such as 99999-9999, which is typed to get past a required field and is someone else's. */
const MOBILE = /^\d\d9(?!(\d)\1{7})\d{8}$/;
/** Where a move's new row is looked for. Feegow searches 180 days at most. */
const MOVE_REACH = { daysBack: 14, daysAhead: 165 };

export interface Details {
  name: string | null;
  /** The patient's first mobile, in international form. */
  phone: string | null;
  /** Whether it is only what a move left at the old time. Null when the source cannot tell. */
  isLeftover: boolean | null;
}

export interface ListedAppointment extends DayAndTime {
  id: string;
  startsAt: Date;
  professional: string | null;
  isConfirmed: boolean;
  /** Only its details tell whether it still stands. */
  isInDoubt: boolean;
  /** They cost requests of their own. */
  details(): Promise<Details>;
}

/** Leaves out what is cancelled, and the times that are held for no patient. */
export class AppointmentList {
  private readonly clinic: Clinic;
  private professionals?: Promise<{ professionalId: number; name?: string }[]>;

  constructor(
    private readonly feegow: FeegowClient,
    private readonly timeZone: string,
  ) {
    const now = DateTime.now().setZone(timeZone);
    const own = teamOwnership(feegow);
    this.clinic = {
      feegow,
      own,
      contact: null,
      verifiedPhone: null,
      now,
      isClosedDay: () => false,
    };
  }

  async during(days: Days): Promise<ListedAppointment[]> {
    const { rows, isComplete } = await this.feegow.allPages(ENDPOINTS.appointments, { ...days });
    if (isComplete) return this.listed(rows.filter(({ date }) => isWithin(date, days)));
    if (days.from === days.to) throw new VendorError(faultOf('FEEGOW_DAY_TOO_FULL'));

    const second = inZone(days.from, 'utc').plus({ days: 1 }).toFormat('yyyy-MM-dd');
    const ofFirst = await this.during({ from: days.from, to: days.from });
    return [...ofFirst, ...(await this.during({ from: second, to: days.to }))];
  }

  async find(id: string): Promise<ListedAppointment | undefined> {
    const row = await readAppointment(this.feegow, Number(id));
    return row && (await this.listed([row]))[0];
  }

  private async listed(rows: Appointment[]): Promise<ListedAppointment[]> {
    const standing = rows.filter((row) => !isCancelled(row) && row.patientId);
    if (standing.length === 0) return [];
    const professionals = await (this.professionals ??= this.feegow.call(ENDPOINTS.professionals));
    const names = new Map<unknown, string | undefined>(
      professionals.map(({ professionalId, name }) => [professionalId, name]),
    );
    return standing.map((row) => ({
      id: String(row.appointmentId),
      startsAt: inZone(`${row.date}T${row.time}`, this.timeZone).toJSDate(),
      date: row.date,
      time: row.time,
      professional: names.get(row.professionalId) ?? null,
      isConfirmed: row.statusId === CONFIRMED || (hasBegun(row) && row.statusId !== NO_SHOW),
      isInDoubt: isRescheduled(row),
      details: () => this.detailsOf(row),
    }));
  }

  private async detailsOf(row: Appointment): Promise<Details> {
    const patient = row.patientId ? await readPatient(this.feegow, row.patientId) : undefined;
    const mobile = patient?.phones
      .map(nationalNumber)
      .find((national) => MOBILE.test(national ?? ''));
    return {
      name: patient?.name ?? null,
      phone: mobile ? `+55${mobile}` : null,
      isLeftover: isRescheduled(row) && (await this.isLeftover(row)),
    };
  }

  /** Feegow does not say whether "rescheduled" marks the moved appointment or a row left behind. */
  private async isLeftover(row: Appointment): Promise<boolean | null> {
    const { clinic } = this;
    const { professionalId, procedureId } = row;
    const isFree =
      professionalId !== undefined &&
      procedureId !== undefined &&
      (await slotsAt(clinic, { professionalId, procedureId }, row)).length > 0;
    if (isFree) return true;
    // Another patient at its time proves nothing by itself, since clinics squeeze people in.
    if (!(await this.hasNewerRow(row))) return false;
    const holder =
      professionalId === undefined ? undefined : await holderOf(clinic, professionalId, row);
    return holder && !isRescheduled(holder) ? true : null;
  }

  private async hasNewerRow({ appointmentId, patientId }: Appointment): Promise<boolean> {
    const { now } = this.clinic;
    const from = dayAndTimeOf(now.minus({ days: MOVE_REACH.daysBack })).date;
    const to = dayAndTimeOf(now.plus({ days: MOVE_REACH.daysAhead })).date;
    const { rows } = await this.feegow.allPages(ENDPOINTS.appointments, { patientId, from, to });
    return rows.some((row) => row.patientId === patientId && row.appointmentId > appointmentId);
  }
}
