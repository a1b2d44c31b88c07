import { Migration } from '@mikro-orm/migrations';

export class HiddenDataSetting extends Migration {
  override up(): void {}
}
