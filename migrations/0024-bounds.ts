import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table webchat_visit add column network text;

create table visitor_usage (
  workspace_id uuid not null,
  day text not null,
  spender text not null,
  tokens double precision not null,
  credits double precision not null,
  refusals int not null,
  primary key (workspace_id, day, spender),
  constraint visitor_usage_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

create table catalog (
  workspace_id uuid not null,
  edition int not null,
  import_id uuid,
  leased_until timestamptz,
  primary key (workspace_id),
  constraint catalog_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

alter table product
  add column edition int not null default 1,
  add column replaced_in int,
  drop constraint product_pkey,
  add primary key (id, edition),
  drop constraint product_workspace_id_code_key_unique,
  add constraint product_workspace_id_code_key_edition_unique
    unique (workspace_id, code_key, edition);
alter table product alter column edition drop default;

-- The statement that fills this list also sorts it into the index, which is slow at the default 4 MB.
alter index product_words_index set (gin_pending_list_limit = 64);
`;

export class Bounds extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
