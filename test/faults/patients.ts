/** A receptionist who books appointments that are due a reminder at once, and patients who confirm. */
import { setTimeout as sleep } from 'node:timers/promises';
import { DateTime } from 'luxon';
import * as api from '../support/generated/graphql.js';
import { ADMIN_KEY } from '../support/rig/node.js';
import { TIME_ZONE } from './business.js';

const BOOKS_EVERY_MS = 3_000;

export class Patients {
  #byPhone = new Map();

  constructor(readonly run) {}

  start() {
    const { traffic } = this.run;
    traffic.onReceived = ({ to }) => this.#confirm(this.#byPhone.get(to));
    void traffic.busyWith(this.#book());
  }

  /** `remindedAt` is missing if no message reached the patient. */
  appointments() {
    const patches = this.run.google.received('patch');
    const edits = new Map();
    for (const { eventId } of patches) edits.set(eventId, (edits.get(eventId) ?? 0) + 1);
    return [...this.#byPhone.values()].map((each) => ({ ...each, edits: edits.get(each.id) ?? 0 }));
  }

  async #book() {
    const { traffic, google, business } = this.run;
    const start = DateTime.now().setZone(TIME_ZONE).plus({ days: 1 }).startOf('hour');
    const end = start.plus({ minutes: 30 });
    while (traffic.isWriting) {
      const phone = String(5531977770001 + this.#byPhone.size);
      const texts = { summary: 'Paciente', description: `cel +${phone}` };
      const { id } = google.calendar.add(start.toISO(), end.toISO(), texts);
      this.#byPhone.set(phone, { id, phone, bookedAt: Date.now() });
      const variables = { id: business.ruleId };
      await traffic.caller.graphql(ADMIN_KEY, api.ScanReminderRuleDocument, variables);
      await sleep(BOOKS_EVERY_MS);
    }
  }

  #confirm(appointment) {
    if (!appointment || appointment.remindedAt) return;
    appointment.remindedAt = Date.now();
    const { traffic } = this.run;
    void traffic.busyWith(traffic.sendByWhatsApp(appointment.phone, 'Confirmo'));
  }
}
