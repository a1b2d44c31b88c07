import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table conversation add column verified_phone text null, add column summary text null;

alter table trigger_run add column draft_part json null, add column retry_of_id uuid null;
`;

export class DraftActionsAndSummaries extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
