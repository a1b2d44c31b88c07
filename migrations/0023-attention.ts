import { Migration } from '@mikro-orm/migrations';

export class Attention extends Migration {
  override up(): void {}
}
