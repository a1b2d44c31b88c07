import { Migration } from '@mikro-orm/migrations';

/** Every stored version of an agent gets the default for what its models must not receive. */
export class HiddenDataSetting extends Migration {
  override up(): void {
    this.addSql(`
      update agent_version set document = jsonb_set(
        document, '{settings,hiddenData}', '["DOCUMENTS", "CARDS", "PASSWORDS", "BANK_DATA"]');
    `);
  }
}
