import { Migration } from '@mikro-orm/migrations';

export class VersionHistory extends Migration {
  override up(): void {
    this.addSql(`alter table agent_version add column published_by text, add column copy_of int;`);
  }
}
