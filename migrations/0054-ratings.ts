import { Migration } from '@mikro-orm/migrations';

export class Ratings extends Migration {
  override up(): void {
    this.addSql(`
      update agent_version set document = jsonb_set(
        document, '{settings}', '{"ratingQuestion": null}' || (document -> 'settings'));

      alter table message add column is_rating boolean not null default false;
      alter table conversation add column rating_due_at timestamptz null;
      create index conversation_rating_due_index on conversation (rating_due_at) where rating_due_at is not null;

      create table rating (
        id uuid not null primary key,
        workspace_id uuid not null constraint rating_workspace_id_foreign
          references workspace (id) on update cascade on delete cascade,
        conversation_id uuid not null constraint rating_conversation_id_foreign
          references conversation (id) on update cascade on delete cascade,
        question_id uuid not null constraint rating_question_id_foreign
          references message (id) on update cascade on delete cascade,
        last_position int not null,
        asked_at timestamptz not null,
        score int null,
        answered_at timestamptz null
      );
      alter table rating add constraint rating_conversation_id_last_position_unique unique (conversation_id, last_position);
      create index rating_workspace_id_asked_at_index on rating (workspace_id, asked_at);
      create index rating_question_id_index on rating (question_id);
    `);
  }
}
