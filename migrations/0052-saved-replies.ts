import { Migration } from '@mikro-orm/migrations';

export class SavedReplies extends Migration {
  override up(): void {
    this.addSql(`
      create table saved_reply (
        id uuid primary key,
        workspace_id uuid not null,
        shortcut text not null,
        text text not null,
        created_at timestamptz not null,
        constraint saved_reply_workspace_id_foreign foreign key (workspace_id)
          references workspace (id) on update cascade on delete cascade
      );
      create index saved_reply_workspace_id_id_index on saved_reply (workspace_id, id);
    `);
  }
}
