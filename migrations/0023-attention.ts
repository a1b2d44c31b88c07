import { Migration } from '@mikro-orm/migrations';

export class Attention extends Migration {
  override up(): void {
    this.addSql(`
      create table attention_item (
        id uuid not null,
        conversation_id uuid not null,
        reason text not null,
        message_id uuid null,
        run_id uuid null,
        created_at timestamptz not null,
        constraint attention_item_pkey primary key (id),
        constraint attention_item_conversation_id_foreign foreign key (conversation_id)
          references conversation (id) on update cascade on delete cascade,
        constraint attention_item_message_id_foreign foreign key (message_id)
          references message (id) on update cascade on delete cascade
      );
      create index attention_item_conversation_id_index on attention_item (conversation_id);
      create index attention_item_message_id_index on attention_item (message_id);

      -- These writes hold their triggers from now on, so the team must be able to settle them.
      insert into attention_item (id, conversation_id, reason, run_id, created_at)
      select id, conversation_id, 'UNCONFIRMED_WRITE', id, created_at from trigger_run run
      where effect = 'WRITE' and status = 'UNCONFIRMED' and retry_of_id is null
        and created_at > now() - interval '1 day'
        and not exists (
          select from trigger_run where conversation_id = run.conversation_id
            and retry_of_id = run.id and status = 'SUCCEEDED');

      insert into attention_item (id, conversation_id, reason, message_id, created_at)
      select m.id, c.id, 'UNDELIVERED_MESSAGE', m.id, m.created_at
      from conversation c join message m on m.conversation_id = c.id
      where c.tags <> '[]' and c.tags @> '["Mensagem não entregue"]'
        and m.delivery in ('FAILED', 'UNCONFIRMED');
    `);
  }
}
