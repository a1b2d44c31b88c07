import { Migration } from '@mikro-orm/migrations';

const SQL = `
create extension if not exists pg_trgm;
create extension if not exists unaccent;

create table knowledge_word (
  workspace_id uuid not null,
  shelf text not null,
  word text not null,
  passage_count int not null,
  primary key (workspace_id, shelf, word),
  constraint knowledge_word_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

create table knowledge_term (
  workspace_id uuid not null,
  term text not null,
  passage_count int not null,
  primary key (workspace_id, term),
  constraint knowledge_term_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

create table knowledge_posting (
  workspace_id uuid not null,
  term text not null,
  weight int not null,
  passage_id uuid not null,
  primary key (workspace_id, term, weight, passage_id),
  constraint knowledge_posting_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);

create table knowledge_edition (
  id uuid not null,
  workspace_id uuid not null,
  discard_at timestamptz,
  primary key (id),
  constraint knowledge_edition_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index knowledge_edition_discard_at_index on knowledge_edition (discard_at);

create table knowledge_passage (
  id uuid not null,
  edition_id uuid not null,
  heading text,
  text text not null,
  page int,
  terms jsonb not null,
  words jsonb not null,
  primary key (id),
  constraint knowledge_passage_edition_id_foreign foreign key (edition_id)
    references knowledge_edition (id) on update cascade on delete cascade
);
create index knowledge_passage_edition_id_id_index on knowledge_passage (edition_id, id);

create table knowledge_embedding (
  passage_id uuid not null,
  workspace_id uuid not null,
  model text not null,
  signs varbit not null,
  vector bytea not null,
  primary key (passage_id),
  constraint knowledge_embedding_passage_id_foreign foreign key (passage_id)
    references knowledge_passage (id) on update cascade on delete cascade
);
create index knowledge_embedding_workspace_id_model_index
  on knowledge_embedding (workspace_id, model);

create table knowledge_document (
  id uuid not null,
  workspace_id uuid not null,
  edition_id uuid not null,
  title text not null,
  format text not null,
  text text not null,
  passage_count int not null,
  embedding_model text,
  embedding_error text,
  embed_after timestamptz not null,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  primary key (id),
  constraint knowledge_document_edition_id_unique unique (edition_id),
  constraint knowledge_document_workspace_id_title_unique unique (workspace_id, title),
  constraint knowledge_document_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index knowledge_document_workspace_id_id_index on knowledge_document (workspace_id, id);

create table knowledge_base (
  workspace_id uuid not null,
  passage_count int not null,
  primary key (workspace_id),
  constraint knowledge_base_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
`;

export class Knowledge extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
