/** Watches the bytes between `pg` clients and PostgreSQL, real or embedded, whoever opened them. */
import pg from 'pg';
import { vi } from 'vitest';
import { splitMessages, wireMessage } from '../../src/platform/database/embedded/wire.js';

const MARKER = 'the database being watched';
/** The one message that is never answered. */
const TERMINATE = wireMessage('X', Buffer.alloc(0));

/** The statements in what a client wrote. `prepared` remembers the text behind each name. */
function statementsIn(bytes, prepared) {
  return splitMessages(bytes).messages.flatMap(({ type, bytes: message }) => {
    const [first, second] = message.toString('utf8', 5).split('\0', 2);
    if (type === 'Q') return [first];
    if (type === 'P') prepared.set(first, second);
    return type === 'B' ? [prepared.get(second)] : [];
  });
}

/**
 * Call it before the server starts. A round trip begins when a client writes after having been
 * answered, so statements that leave together count once, in the simple or the extended protocol.
 */
export function watchDatabaseWire() {
  let trips = [];
  let watched;

  function watch(client) {
    const { stream } = client.connection;
    // Other servers of this process have another embedded session, or another database.
    const database = stream.session ?? client.database;
    const prepared = new Map();
    let current = null;
    const write = stream.write.bind(stream);
    stream.write = (bytes, ...rest) => {
      if (bytes.equals(TERMINATE)) return write(bytes, ...rest);
      if (bytes.includes(MARKER)) watched = database;
      if (!current) {
        current = { statements: [], isAnswered: false };
        if (database === watched) trips.push(current);
      }
      current.statements.push(...statementsIn(bytes, prepared));
      return write(bytes, ...rest);
    };
    // Ahead of `pg`, which may write again as it reads the answer.
    stream.prependListener('data', () => {
      if (current) current.isAnswered = true;
      current = null;
    });
  }

  const { connect } = pg.Client.prototype;
  const spy = vi.spyOn(pg.Client.prototype, 'connect').mockImplementation(function (...args) {
    this.once('connect', () => watch(this));
    return connect.apply(this, args);
  });

  return {
    /** From now on, only connections to this server's database are recorded. */
    follow: (app) => app.services.db.query(`select '${MARKER}'`),
    /** Each round trip since the last `clear`, as `{ statements, isAnswered }`. */
    trips: () => [...trips],
    clear: () => void (trips = []),
    stop: () => spy.mockRestore(),
  };
}
