import { Migration } from '@mikro-orm/migrations';

export class ModelProviders extends Migration {
  override up(): void {
    this.addSql(`
      alter table agent
        add column provider_id uuid,
        add column reasoning_effort text,
        add column judge_provider_id uuid,
        add column judge_model text,
        add column judge_reasoning_effort text,
        add column fallback_provider_id uuid,
        add column fallback_model text,
        add column judge_failures int not null default 0,
        add column judge_error text,
        add column judge_failed_at timestamptz,
        add constraint agent_provider_id_foreign foreign key (provider_id)
          references integration (id) on update cascade on delete no action,
        add constraint agent_judge_provider_id_foreign foreign key (judge_provider_id)
          references integration (id) on update cascade on delete no action,
        add constraint agent_fallback_provider_id_foreign foreign key (fallback_provider_id)
          references integration (id) on update cascade on delete no action;

      alter table usage_record add column cached_tokens int not null default 0;
    `);
  }
}
