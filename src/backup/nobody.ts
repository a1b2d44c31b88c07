/** A restore changes rows while no node is running, so there is nobody to tell. */

/** The first node's sweeps find what is to do. */
function ignore(): void {}

export const NOBODY = { signals: { publish: ignore }, jobs: { wake: ignore, wakeApart: ignore } };
