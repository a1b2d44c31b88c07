/** The clock of the demo's process, which starts in the past and is moved towards the present. */
export interface Clock {
  /** Never back, and never beyond the real time. It goes on ticking from there. */
  moveTo(time: number): void;
  isBehind(): boolean;
  /** Gives the process the real time again. */
  release(): void;
}

/**
 * Replaces `Date`, from which the server takes every time that it stores. So the engine itself
 * lives through the days, with their opening hours and silences. Timers keep their pace.
 */
export function setClockBack(start: number): Clock {
  const RealDate = Date;
  let offset = start - RealDate.now();
  const now = (): number => RealDate.now() + offset;

  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args, kind) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], kind) as Date,
    get: (target, key) => (key === 'now' ? now : (Reflect.get(target, key) as unknown)),
  });
  return {
    moveTo(time) {
      offset = Math.min(0, Math.max(offset, Math.round(time) - RealDate.now()));
    },
    isBehind: () => offset < 0,
    release() {
      offset = 0;
      globalThis.Date = RealDate;
    },
  };
}
