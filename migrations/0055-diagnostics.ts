import { Migration } from '@mikro-orm/migrations';

export class Diagnostics extends Migration {
  override up(): void {
    for (const table of ['event_delivery', 'reminder_rule', 'trigger_run']) {
      this.addSql(`alter table ${table} add column error_report jsonb;`);
    }
  }
}
