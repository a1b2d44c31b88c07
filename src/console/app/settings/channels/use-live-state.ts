import { useCallbackRef } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { useChange, type ChangeState } from '../../api/use-change.js';
import { ChannelCheckDocument, type ChannelState } from '../../generated/graphql.js';

const CHECK_EVERY_MS = 3_000;
/** Z-API asks for a new code every 10 to 20 seconds, and for a stop when nobody scans them. */
const CHECKS_PER_QR_CODE = 4;
const CHECKS_BEFORE_PAUSE = 40;

export interface LiveState {
  /** Null until the provider has answered. */
  state: ChannelState | null;
  qrCode: string | null;
  isPaused: boolean;
  change: ChangeState;
  restart: () => void;
}

/** Asks the provider again and again, until the number works or two minutes have passed. */
export function useLiveState(id: string, isPairing: boolean): LiveState {
  const change = useChange(ChannelCheckDocument, { isForm: true });
  const [state, setState] = useState<ChannelState | null>(null);
  const [qrCode, setQrCode] = useState<string | null>(null);
  // A new object starts a new check, even with the same count.
  const [round, setRound] = useState({ count: 0 });
  const isPaused = round.count >= CHECKS_BEFORE_PAUSE;

  const check = useCallbackRef(async (count: number) => {
    const withQrCode = isPairing && (qrCode === null || count % CHECKS_PER_QR_CODE === 0);
    return { withQrCode, payload: await change.run({ id, withQrCode }) };
  });

  useEffect(() => {
    if (isPaused) return;
    let isWanted = true;
    let timer: number | undefined;
    void check(round.count).then(({ withQrCode, payload }) => {
      if (!isWanted) return;
      const found = payload?.channel?.state;
      if (found) setState(found);
      if (withQrCode || found !== 'DISCONNECTED') setQrCode(payload?.qrCode ?? null);
      if (found === 'CONNECTED') return;
      timer = window.setTimeout(() => setRound({ count: round.count + 1 }), CHECK_EVERY_MS);
    });
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [round, isPaused, check]);

  const restart = (): void => setRound({ count: 0 });
  return { state, qrCode: isPaused ? null : qrCode, isPaused, change, restart };
}
