import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table feegow_access (
  conversation_id uuid not null,
  integration_id uuid not null,
  setup text not null,
  patients jsonb not null,
  is_phone_checked boolean not null,
  guesses jsonb not null,
  primary key (conversation_id, integration_id),
  constraint feegow_access_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade,
  constraint feegow_access_integration_id_foreign foreign key (integration_id)
    references integration (id) on update cascade on delete cascade
);
`;

export class FeegowAccess extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
