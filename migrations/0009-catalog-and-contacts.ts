import { Migration } from '@mikro-orm/migrations';

const SQL = `
create extension if not exists unaccent;

create table product (
  id uuid not null,
  workspace_id uuid not null,
  code text,
  name text not null,
  description text,
  category text,
  price_centavos int not null,
  is_available boolean not null,
  code_key text,
  name_key text not null,
  name_words text[] not null,
  words text[] not null,
  primary key (id),
  constraint product_workspace_id_code_key_unique unique (workspace_id, code_key),
  constraint product_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index product_words_index on product using gin (words);
create index product_workspace_id_id_index on product (workspace_id, id);
create index product_workspace_id_name_key_index on product (workspace_id, name_key);

create table sales_order (
  id uuid not null,
  workspace_id uuid not null,
  agent_id uuid not null,
  conversation_id uuid,
  contact_id uuid,
  number int not null,
  is_test boolean not null,
  lines jsonb not null,
  total_centavos int not null,
  notes text,
  created_at timestamptz not null,
  primary key (id),
  constraint sales_order_workspace_id_number_unique unique (workspace_id, number),
  constraint sales_order_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade,
  constraint sales_order_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete set null,
  constraint sales_order_contact_id_foreign foreign key (contact_id)
    references contact (id) on update cascade on delete set null
);
create index sales_order_contact_id_index on sales_order (contact_id);
create index sales_order_conversation_id_index on sales_order (conversation_id);
create index sales_order_workspace_id_id_index on sales_order (workspace_id, id);

create table cart (
  conversation_id uuid not null,
  lines jsonb not null,
  changes jsonb not null,
  changed_at_position int not null,
  primary key (conversation_id),
  constraint cart_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);

create table action_receipt (
  idempotency_key uuid not null,
  conversation_id uuid not null,
  result jsonb not null,
  primary key (idempotency_key),
  constraint action_receipt_conversation_id_foreign foreign key (conversation_id)
    references conversation (id) on update cascade on delete cascade
);
create index action_receipt_conversation_id_index on action_receipt (conversation_id);

alter table contact
  add column company text,
  add column attributes jsonb not null default '[]',
  add column is_test boolean not null default false;

create index contact_workspace_id_id_index on contact (workspace_id, id);
`;

export class CatalogAndContacts extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
