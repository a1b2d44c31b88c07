import { Migration } from '@mikro-orm/migrations';

/** Conversations first, as a turn on an older node locks them, so that the two cannot deadlock. */
const TABLES = `
alter table conversation add column contact_token_issuer_id uuid null;
create index conversation_token_issuer_index on conversation (contact_token_issuer_id)
  where contact_token_issuer_id is not null;
update conversation set contact_token_hash = null
  where channel_id is not null and contact_token_hash is not null;

alter table api_key add column maker_id uuid null, add column suspended_at timestamptz null;
alter table event_webhook add column maker_id uuid null, add column suspended_at timestamptz null;
alter table external_settings add column maker_id uuid null, add column suspended_url text null;
alter table member add column known_clients jsonb not null default '[]';
alter table workspace add column last_skipped_order int not null default 0;

create table journal_file (path text not null, primary key (path));
create table restoration (restored_at text not null, primary key (restored_at));

create table feegow_guess (
  integration_id uuid not null,
  target text not null,
  guess text not null,
  expires_at timestamptz not null,
  primary key (integration_id, target, guess),
  constraint feegow_guess_integration_id_foreign foreign key (integration_id)
    references integration (id) on update cascade on delete cascade
);
`;

/** Follows keys that made keys back to the member, or to the operator, who has no id. */
const KEY_MAKERS = `
with recursive made as (
  select api_key.id, actor_id from api_key join audit_entry
    on subject = 'API_KEY' and action = 'CREATED' and subject_id = api_key.id::text
), chain as (
  select id, actor_id from made
  union
  select chain.id, made.actor_id from chain join made on made.id = chain.actor_id
)
update api_key set maker_id = chain.actor_id from chain
where chain.id = api_key.id and not is_from_settings
  and not exists (select from api_key maker where maker.id = chain.actor_id);
`;

/** An address belongs to whoever set it last. */
function addressMakers(table: string, idColumn: string, subject: string): string {
  return `
update ${table} set maker_id = (
  select case when api_key.id is null then actor_id else api_key.maker_id end
  from audit_entry left join api_key on api_key.id = actor_id
  where subject = '${subject}' and subject_id = ${table}.${idColumn}::text
    and exists (select from json_array_elements(changes) change where change ->> 'field' = 'url')
  order by audit_entry.id desc limit 1)
where url is not null;
`;
}

const MAKER_IS_GONE = 'maker_id is not null and maker_id not in (select id from member)';

/** Suspended and not ended, since the business may depend on them, and nobody was asked. */
const OF_REMOVED_MEMBERS = `
update api_key set suspended_at = now() where revoked_at is null and ${MAKER_IS_GONE};
update event_webhook set is_paused = true, suspended_at = now()
  where not is_paused and ${MAKER_IS_GONE};
update external_settings set suspended_url = url, url = null where ${MAKER_IS_GONE};
delete from invitation where issuer_id in (select id from api_key where ${MAKER_IS_GONE});
delete from password_reset where issuer_id in (select id from api_key where ${MAKER_IS_GONE});
`;

export class Access extends Migration {
  override up(): void {
    this.addSql(TABLES);
    this.addSql(KEY_MAKERS);
    this.addSql(addressMakers('event_webhook', 'id', 'EVENT_WEBHOOK'));
    this.addSql(addressMakers('external_settings', 'agent_id', 'AGENT'));
    this.addSql(OF_REMOVED_MEMBERS);
  }
}
