import { Migration } from '@mikro-orm/migrations';

interface Unattached {
  id: string;
  action: { type: string; config: { url?: string } | null };
  /** Those of its type, oldest first. Ids grow with time, across tables too. */
  integrations: { id: string; baseUrl: string }[];
  /** An integration was deleted after the trigger was made, and may have been its own. */
  hasLostOne: boolean;
}

const UNATTACHED = `
  select t.id, t.action,
    (select coalesce(json_agg(
        json_build_object('id', i.id, 'baseUrl', i.config ->> 'baseUrl') order by i.id), '[]')
      from integration i
      where i.workspace_id = t.workspace_id and i.type = t.action ->> 'type') as integrations,
    exists (select from audit_entry a
      where a.workspace_id = t.workspace_id and a.id > t.id
        and a.subject = 'INTEGRATION' and a.action = 'DELETED') as "hasLostOne"
  from agent_trigger t
  where t.action ->> 'integrationId' is null
    and t.action ->> 'subtype' is distinct from 'RESET_SESSION'`;

function originOf(url = ''): string | null {
  return URL.canParse(url.trim()) ? new URL(url.trim()).origin : null;
}

/** The one that it uses, or that it used until a second one took it off the offer. */
function integrationOf({ id, action, integrations, hasLostOne }: Unattached): string | undefined {
  const [first, second] = integrations.filter(
    ({ baseUrl }) =>
      action.type !== 'WEBHOOK' || originOf(baseUrl) === originOf(action.config?.url),
  );
  return !second || (second.id > id && !hasLostOne) ? first?.id : undefined;
}

export class TriggerIntegrations extends Migration {
  override async up(): Promise<void> {
    await this.execute(`
      alter table agent_trigger
        alter column agent_id drop not null,
        add column stopped_at timestamptz,
        add column staged_at timestamptz
    `);

    for (const trigger of (await this.execute(UNATTACHED)) as Unattached[]) {
      const integrationId = integrationOf(trigger);
      if (integrationId === undefined) continue;
      // Not through jsonb, which would reorder the operator's keys.
      await this.execute('update agent_trigger set action = ? where id = ?', [
        JSON.stringify({ ...trigger.action, integrationId }),
        trigger.id,
      ]);
    }
  }
}
