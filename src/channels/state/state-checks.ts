import { VendorError } from '../../integrations/vendor.js';
import type { Database } from '../../platform/database/database.js';
import type { Job, JobHandler, SqlFragment } from '../../platform/jobs/job.js';
import { UnreadableSecret } from '../../platform/secrets/secrets.js';
import { ago } from '../../platform/time/durations.js';
import type { Timings } from '../../platform/timings.js';
import { ChannelError } from '../channel-error.js';
import { Channel } from '../channel.js';
import type { ChannelLines, OpenChannel } from '../lines.js';
import { stateOfProblem, type NumberState } from './channel-state.js';

interface Dependencies {
  db: Database;
  lines: ChannelLines;
  timings: Timings;
}

async function askProvider({ channel, provider, line }: OpenChannel): Promise<NumberState> {
  try {
    await provider.integration.test?.(line, line.http);
    return 'CONNECTED';
  } catch (error) {
    if (!(error instanceof VendorError)) throw error;
    if (!(error instanceof ChannelError)) return 'UNREACHABLE';
    // Being told to slow down says nothing of the number.
    return error.problem === 'RATE_LIMITED' ? channel.numberState : stateOfProblem(error.problem);
  }
}

/** Keeps each number's state stored, so that reading it calls no provider. */
export class StateChecks implements JobHandler {
  readonly name = 'channel-state';
  readonly concurrency = 4;

  constructor(private readonly deps: Dependencies) {}

  leftBehind(): SqlFragment {
    const { channelCheckMs } = this.deps.timings;
    return [
      'select id, workspace_id from channel where ? and coalesce(state_checked_at, created_at) < ?',
      channelCheckMs > 0,
      ago(channelCheckMs),
    ];
  }

  async run({ key }: Job): Promise<void> {
    await this.check(key);
  }

  /** Asks the provider now. Null when the channel is gone. */
  async check(id: string): Promise<OpenChannel | null> {
    const { db, lines } = this.deps;
    // Written first, so that the sweep leaves the channel alone while its provider is slow.
    const stateCheckedAt = new Date();
    await db.fork().nativeUpdate(Channel, { id }, { stateCheckedAt });
    // A check that began later, or a change of the integration, makes this answer an old one.
    const store = (numberState: NumberState): Promise<number> =>
      db.fork().nativeUpdate(Channel, { id, stateCheckedAt }, { numberState });

    const opened = await lines.open(id).catch(async (error: unknown) => {
      if (error instanceof UnreadableSecret) await store('CREDENTIALS_REFUSED');
      throw error;
    });
    if (!opened) return null;

    const numberState = await askProvider(opened);
    await store(numberState);
    Object.assign(opened.channel, { numberState });
    return opened;
  }
}
