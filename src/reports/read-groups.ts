import { validate as isUuid } from 'uuid';
import type { Database } from '../platform/database/database.js';
import type { ReportGroup } from './figures.js';
import { figuresOf, readSums } from './read-figures.js';
import type { ReportDimension } from './report.inputs.js';
import { GROUP_SQL, type Scope } from './scope.js';

type Named = Pick<ReportGroup, 'id' | 'name'> & { versionNumber?: number };

const NAMES: Record<ReportDimension, string> = {
  AGENT: 'select id, name from agent where id in (?)',
  VERSION: `select version.id, name, number as "versionNumber"
    from agent_version version join agent on agent.id = agent_id where version.id in (?)`,
  CHANNEL: 'select id, name from channel where id in (?)',
  MEMBER: 'select id, name from member where id in (?)',
};
const FIXED_NAMES: Record<string, string> = { WEBCHAT: 'Webchat', API: 'API' };

/** The busiest first. A key, the business's phone and a removed member keep the name that they wrote under. */
export async function readGroups(
  db: Database,
  scope: Scope,
  by: ReportDimension,
): Promise<ReportGroup[]> {
  const groups = await readSums(db, scope, GROUP_SQL[by]);
  const ids = [...groups.keys()].filter((id) => isUuid(id));
  const names = ids.length === 0 ? [] : await db.query<Named>(NAMES[by], [ids]);
  return [...groups]
    .map(([id, sums]) => {
      const named = names.find((each) => each.id === id);
      const name = named?.name ?? (by === 'MEMBER' ? sums.memberName : FIXED_NAMES[id]) ?? null;
      const versionNumber = named?.versionNumber ?? null;
      return { id, name, versionNumber, figures: figuresOf(scope, sums) };
    })
    .sort((a, b) => b.figures.visits - a.figures.visits || a.id.localeCompare(b.id));
}
