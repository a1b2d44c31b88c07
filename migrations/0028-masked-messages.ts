import { Migration } from '@mikro-orm/migrations';

export class MaskedMessages extends Migration {
  override up(): void {
    this.addSql(
      'alter table "message" add column "intake_findings" jsonb null, add column "redacted_at" timestamptz null',
    );
  }
}
