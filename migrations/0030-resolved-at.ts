import { Migration } from '@mikro-orm/migrations';

export class ResolvedAt extends Migration {
  override up(): void {}
}
