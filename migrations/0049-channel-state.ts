import { Migration } from '@mikro-orm/migrations';

export class ChannelStates extends Migration {
  override up(): void {
    this.addSql(`alter table channel
      add column number_state text not null default 'UNKNOWN',
      add column webhook_state text not null default 'NOT_SET_UP',
      add column state_checked_at timestamptz;`);
    this.addSql(`alter table channel
      alter column number_state drop default, alter column webhook_state drop default;`);
    this.addSql(`update channel set webhook_state = 'SET'
      where exists (select from channel_inbox_item where channel_id = channel.id)
        or exists (select from conversation where channel_id = channel.id);`);
  }
}
