import { Migration } from '@mikro-orm/migrations';

/** An event webhook counts its claims, so that its lease is fenced like every other. */
export class WebhookClaims extends Migration {
  override up(): void {
    this.addSql(`
      alter table event_webhook add column claims int not null default 0;
      alter table event_webhook alter column claims drop default;
    `);
  }
}
