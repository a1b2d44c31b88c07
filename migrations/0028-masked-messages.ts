import { Migration } from '@mikro-orm/migrations';

export class MaskedMessages extends Migration {
  override up(): void {}
}
