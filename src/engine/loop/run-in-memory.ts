import type { Message } from '../../conversations/messages/message.js';
import { emptyRecord, type TurnRecord } from '../turn.js';
import type { Ending } from './ending.js';
import type { Findings, LoopSetup, Ports } from './ports.js';
import { runTurn } from './run-turn.js';

interface Start {
  burst?: Message[];
  earlier?: Message[];
  record?: Partial<TurnRecord>;
}

function unexpected(): never {
  throw new Error('This turn has no triggers to call, and no messages come during it.');
}

/** For a turn that lasts one request. What its checks found on the way is in its ending. */
export async function runInMemory(
  setup: LoopSetup,
  { burst = [], earlier = [], record }: Start,
  ports: Pick<Ports, 'write'> & Partial<Pick<Ports, 'call'>>,
): Promise<Ending> {
  const found: Findings = {};
  const checkpoint = (_record: TurnRecord, findings?: Findings): Promise<boolean> => {
    Object.assign(found, findings);
    return Promise.resolve(true);
  };
  const past = {
    burst,
    earlier,
    subject: [],
    stepsOfTurn: new Map(),
    contactName: null,
    isWebchat: false,
  };
  const { ending } = await runTurn(
    setup,
    { past, record: { ...emptyRecord(), ...record } },
    { call: unexpected, startOver: unexpected, checkpoint, ...ports },
  );
  return { ...found, ...ending };
}
