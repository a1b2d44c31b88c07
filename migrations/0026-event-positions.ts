import { Migration } from '@mikro-orm/migrations';

/** An event's insert takes its position, which spares the trigger's second write of each row. */
export class EventPositions extends Migration {
  override up(): void {
    this.addSql(`
      drop trigger give_event_position on conversation_event;
      drop function give_event_position;
    `);
  }
}
