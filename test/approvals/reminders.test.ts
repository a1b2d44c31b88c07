import { describe, expect, it } from 'vitest';
import { openClinic, party, SOURCES } from '../reminders/clinic.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { builtIn } from '../support/service.js';

const PEOPLE = [1, 2].map(party);
const [ANA, CAIO] = PEOPLE;

describe.each(SOURCES)('a yes to a reminder from $type', (kind) => {
  it("waits for the team when the agent's own confirmation does", async () => {
    const model = [says('Presença confirmada.')];
    const clinic = await openClinic({ ...kind, subtypes: {} }, { model });
    const { source, team, number } = clinic;
    const input = builtIn(kind.type, kind.subtypes.confirm, { approval: {} });
    await team.change(api.CreateTriggerDocument, { agentId: number.agentId, input });
    const ids = PEOPLE.map((who, index) => source.book('Ana Souza', who, `1${index}:00`));
    await clinic.addRule();
    await clinic.shows(['10:00 SILENT', '11:00 SILENT']);
    const [, { conversationId }] = await clinic.list();
    const waiting = async () =>
      (await team.get(api.ApprovalsDocument, { filter: { status: 'PENDING' } })).nodes;

    await clinic.says(ANA, 'Confirmo');
    expect(clinic.sentTo(ANA).at(-1)).toContain('pedi à equipe');
    await team.change(api.SetStatusDocument, { id: conversationId, status: 'TEAM' });
    await clinic.says(CAIO, 'sim');
    await expect.poll(waiting).toHaveLength(2);
    expect(source.writes()).toBe(0);
    const shown = await team.get('{ approvals { nodes { appointment { time } } } }');
    expect(shown.nodes.map(({ appointment }) => appointment.time)).toEqual(['10:00', '11:00']);

    for (const { id } of await waiting()) await team.change(api.ApproveDocument, { id });
    await expect.poll(() => ids.map(source.isConfirmed)).toEqual([true, true]);
    await expect.poll(() => clinic.sentTo(ANA).at(-1)).toBe('Presença confirmada.');
    await clinic.scan();
    await clinic.shows(['10:00 CONFIRMED', '11:00 CONFIRMED']);
    expect(source.writes()).toBe(2);
  });
});
