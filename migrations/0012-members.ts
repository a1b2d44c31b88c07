import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table member (
  id uuid not null,
  workspace_id uuid not null,
  email text not null,
  name text not null,
  role text not null,
  password_hash text not null,
  created_at timestamptz not null,
  primary key (id),
  constraint member_email_workspace_id_unique unique (email, workspace_id),
  constraint member_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index member_workspace_id_id_index on member (workspace_id, id);

create table member_session (
  id uuid not null,
  member_id uuid not null,
  token_hash text not null,
  expires_at timestamptz not null,
  primary key (id),
  constraint member_session_token_hash_unique unique (token_hash),
  constraint member_session_member_id_foreign foreign key (member_id)
    references member (id) on update cascade on delete cascade
);
create index member_session_member_id_index on member_session (member_id);

create table password_reset (
  member_id uuid not null,
  token_hash text not null,
  issuer_id uuid null,
  expires_at timestamptz not null,
  primary key (member_id),
  constraint password_reset_token_hash_unique unique (token_hash),
  constraint password_reset_member_id_foreign foreign key (member_id)
    references member (id) on update cascade on delete cascade
);
create index password_reset_issuer_id_index on password_reset (issuer_id);

create table invitation (
  id uuid not null,
  workspace_id uuid not null,
  email text not null,
  role text not null,
  token_hash text not null,
  issuer_id uuid null,
  invited_by text not null,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  primary key (id),
  constraint invitation_token_hash_unique unique (token_hash),
  constraint invitation_workspace_id_email_unique unique (workspace_id, email),
  constraint invitation_workspace_id_foreign foreign key (workspace_id)
    references workspace (id) on update cascade on delete cascade
);
create index invitation_issuer_id_index on invitation (issuer_id);
`;

export class Members extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
