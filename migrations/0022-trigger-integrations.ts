import { Migration } from '@mikro-orm/migrations';

export class TriggerIntegrations extends Migration {
  override up(): void {}
}
