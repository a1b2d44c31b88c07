import { Migration } from '@mikro-orm/migrations';

export class SharedResults extends Migration {
  override up(): void {}
}
