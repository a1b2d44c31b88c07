import type { TypedDocumentNode } from '@apollo/client';
import { print, type FormattedExecutionResult } from 'graphql';
import { EventCursorDocument } from '../generated/graphql.js';
import type { Connection } from './connection.js';

const PAUSES_MS = [250, 1_000, 2_000, 5_000];

export interface Following<Event, Variables> {
  /** Takes `$after`, and gives its events the alias `event`. */
  document: TypedDocumentNode<{ event: Event }, Variables>;
  variables: Omit<Variables, 'after'>;
  /** Reads what the screen shows. The events that follow leave no gap after it, and may overlap it. */
  load: () => Promise<unknown>;
  onEvent: (event: Event) => void;
  /** Called when the server answers again after a break, for what changes without an event. */
  onResume?: () => void;
  /** Called with the cause when the stream breaks, and with null once it is back. */
  onTrouble: (error: unknown) => void;
}

function hasExpired(error: unknown): boolean {
  const errors = Array.isArray(error) ? (error as FormattedExecutionResult['errors']) : [];
  return errors?.[0]?.extensions?.code === 'CURSOR_EXPIRED';
}

/** Delivers each event once and in order, across lost connections, until `signal` aborts. */
export async function follow<Event extends { cursor: string }, Variables>(
  { apollo, socket }: Connection,
  { document, variables, load, onEvent, onResume, onTrouble }: Following<Event, Variables>,
  signal: AbortSignal,
): Promise<void> {
  let after: string | undefined;
  let failures = 0;

  async function catchUp(): Promise<void> {
    // Also asked when resuming, where it tells whether the server is back and the credential good.
    const { data } = await apollo.query({ query: EventCursorDocument, fetchPolicy: 'no-cache' });
    if (after !== undefined) return onResume?.();
    await load();
    after = data?.eventCursor;
  }

  async function listen(): Promise<void> {
    const payload = { query: print(document), variables: { ...variables, after } };
    const results = socket.iterate<{ event: Event }>(payload);
    const stop = (): void => void results.return?.();
    signal.addEventListener('abort', stop);
    try {
      for await (const { data, errors } of results) {
        // An event that could not be read is made up for by reading everything again.
        if (!data || hasExpired(errors)) return void (after = undefined);
        failures = 0;
        after = data.event.cursor;
        onEvent(data.event);
      }
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  while (!signal.aborted) {
    try {
      await catchUp();
      if (signal.aborted) return;
      onTrouble(null);
      await listen();
    } catch (error) {
      if (hasExpired(error)) after = undefined;
      else if (!signal.aborted) onTrouble(error);
    }
    const pauseMs = PAUSES_MS[Math.min(failures++, PAUSES_MS.length - 1)];
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
