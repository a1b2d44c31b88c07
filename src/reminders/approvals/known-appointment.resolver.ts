import type { Database } from '../../platform/database/database.js';
import { FieldResolver, NULLABLE, Resolver, Root } from '../../platform/graphql/decorators.js';
import { Approval } from '../../triggers/approvals/approval.js';
import type { RunReader } from '../../triggers/runs/run-reader.js';
import { KnownAppointment, knownAppointmentOf } from './known-appointment.js';

@Resolver(() => Approval)
export class KnownAppointmentResolver {
  constructor(
    private readonly db: Database,
    private readonly runs: RunReader,
  ) {}

  @FieldResolver(
    () => KnownAppointment,
    "While it waits: the appointment that the call names, if the conversation's runs or reminders tell of it.",
    NULLABLE,
  )
  async appointment(@Root() { id, status }: Approval): Promise<KnownAppointment | null> {
    const run = status === 'PENDING' ? await this.runs.load(id) : null;
    return run && knownAppointmentOf(this.db.fork(), run);
  }
}
