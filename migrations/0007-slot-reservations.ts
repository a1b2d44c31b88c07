import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table slot_reservation (
  id uuid not null,
  workspace_id uuid not null,
  calendar text not null,
  contact_id uuid null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  expires_at timestamptz not null,
  primary key (id),
  constraint slot_reservation_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index slot_reservation_workspace_id_calendar_index
  on slot_reservation (workspace_id, calendar);
`;

export class SlotReservations extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
