import { Migration } from '@mikro-orm/migrations';

/** A turn reads the runs of the latest turns only, however many its conversation has. */
export class RunsByTurn extends Migration {
  override up(): void {
    this.addSql('create index trigger_run_turn_id_index on trigger_run (turn_id);');
  }
}
