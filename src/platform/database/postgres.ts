import type { ClientConfig } from 'pg';
import type { Log } from '../monitoring/log.js';

/** What a server tells the commands that work beside it. */
export interface Lender {
  /** Shows which secret key it seals with. */
  keyProof: string;
}

/** A PostgreSQL that `pg` clients can connect to. */
export interface Postgres {
  connection: ClientConfig;
  /** The running server whose embedded database this is, and whose one session is only borrowed. */
  lender: Lender | null;
  /** What is wrong with a database inside this process, in words that anyone may read. */
  trouble(): string | null;
  /** Does for the embedded database what a PostgreSQL server does by itself. Gives its own stop. */
  serve(log: Log, self: Lender): Promise<() => Promise<void>>;
  close(): Promise<void>;
}

export interface OpenOptions {
  /** Set by what cannot work beside an embedded server: the end of the message that refuses it. */
  aloneBecause?: string;
}

/** Another process looks after it. */
export function elsewhere(connection: ClientConfig): Postgres {
  const nothing = (): Promise<void> => Promise.resolve();
  return {
    connection,
    lender: null,
    trouble: () => null,
    serve: () => Promise.resolve(nothing),
    close: nothing,
  };
}
