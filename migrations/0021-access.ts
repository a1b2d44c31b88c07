import { Migration } from '@mikro-orm/migrations';

export class Access extends Migration {
  override up(): void {}
}
