import { z } from 'zod';

const ms = (fallback: number, min = 1): z.ZodDefault<z.ZodInt> =>
  z.int().min(min).max(86_400_000).default(fallback);

/** How long background work waits. Tests shorten these, so that none of them waits in real time. */
export const timingsSchema = z.strictObject({
  /** How long a worker holds its work without renewing the claim. */
  leaseMs: ms(10_000, 100),
  /** How often a node looks for work whose job was lost. */
  sweepEveryMs: ms(3_000, 10),
  /** Younger work is left out of the sweep, since its own job is still on the way. */
  sweepAfterMs: ms(2_000, 0),
  /** How often a node deletes rows that have expired. */
  choreEveryMs: ms(60_000, 10),
  /** How often subscribers' events are read in case a signal was lost. */
  eventPollMs: ms(1_000, 10),
  /** How long someone shows as viewing or typing after the last sign of it. */
  presenceMs: ms(12_000, 100),
  /** Multiplies every pause before a retry. */
  backoffScale: z.number().positive().max(100).default(1),
  /** Caps the timeout of every outbound request but a model's. The default is the longest of them. */
  maxOutboundMs: ms(120_000),
  /** How long a request waits for the agent's reply. */
  replyWaitMs: ms(60_000),
  /** Where messages can overtake each other, how long the next waits for a receipt of the last. */
  receiptWaitMs: ms(3_000, 0),
  /** For how long a message that a channel cannot send is tried again. */
  sendGiveUpMs: ms(3_600_000),
  /** The least time between two outreaches from one number on a gateway. */
  outreachGapMs: ms(8_000),
  /** How often a provider is asked whether its number is connected. With 0, only on request. */
  channelCheckMs: ms(120_000, 0),
});

export type Timings = z.infer<typeof timingsSchema>;

export const DEFAULT_TIMINGS: Timings = timingsSchema.parse({});
