import { Migration } from '@mikro-orm/migrations';

/** The tables start empty. The `visits` job fills them from the events, old and new alike. */
export class Visits extends Migration {
  override up(): void {
    this.addSql(`
      create table visit (
        id uuid primary key,
        workspace_id uuid not null constraint visit_workspace_id_foreign
          references workspace (id) on update cascade on delete cascade,
        conversation_id uuid,
        event_position bigint not null,
        is_visit boolean not null,
        first_message_id uuid,
        first_message_position int,
        agent_id uuid not null,
        version_id uuid,
        channel text not null,
        member_id uuid,
        member_name text,
        has_team_written boolean not null,
        needed_team boolean not null,
        started_at timestamptz not null,
        last_message_at timestamptz not null,
        ends_at timestamptz not null,
        is_resolved boolean not null,
        first_reply_seconds double precision,
        wait_id uuid,
        credits double precision not null,
        credits_until timestamptz not null,
        is_settled boolean not null,
        was_asked_to_rate boolean not null,
        score int
      );
      create index visit_workspace_id_started_at_id_index on visit (workspace_id, started_at, id);
      create index visit_conversation_id_event_position_index on visit (conversation_id, event_position);
      create index visit_unsettled_index on visit (workspace_id) where not is_settled;

      create table visit_result (
        id uuid primary key,
        workspace_id uuid not null constraint visit_result_workspace_id_foreign
          references workspace (id) on update cascade on delete cascade,
        visit_id uuid not null constraint visit_result_visit_id_foreign
          references visit (id) on update cascade on delete cascade,
        kind text not null,
        at timestamptz not null,
        reason text,
        began_wait boolean not null,
        wait_seconds double precision,
        member_id uuid,
        member_name text
      );
      create index visit_result_workspace_id_at_index on visit_result (workspace_id, at);
      create index visit_result_visit_id_index on visit_result (visit_id);

      create table visit_cursor (
        workspace_id uuid primary key constraint visit_cursor_workspace_id_foreign
          references workspace (id) on update cascade on delete cascade,
        position bigint not null
      );

      create index usage_record_conversation_id_created_at_index
        on usage_record (conversation_id, created_at);`);
  }
}
