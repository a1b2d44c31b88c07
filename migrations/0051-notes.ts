import { Migration } from '@mikro-orm/migrations';

export class Notes extends Migration {
  override up(): void {
    this.addSql(`
      create table conversation_note (
        id uuid primary key,
        conversation_id uuid not null,
        author jsonb not null,
        text text null,
        idempotency_key text null,
        created_at timestamptz not null,
        constraint conversation_note_conversation_id_foreign foreign key (conversation_id)
          references conversation (id) on update cascade on delete cascade
      );
      create index conversation_note_conversation_id_index on conversation_note (conversation_id);
    `);
  }
}
