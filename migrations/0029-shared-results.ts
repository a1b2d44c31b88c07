import { Migration } from '@mikro-orm/migrations';

export class SharedResults extends Migration {
  override up(): void {
    this.addSql(
      `alter table agent_trigger add column share_results boolean not null default false`,
    );
    this.addSql(`alter table agent_trigger alter column share_results drop default`);
  }
}
