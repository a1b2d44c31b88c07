import { LockMode } from '@mikro-orm/core';
import { asTeamMember } from '../../conversations/team-member.js';
import type { Database } from '../../platform/database/database.js';
import { selectFrom } from '../../platform/database/statement.js';
import { invalid } from '../../platform/errors.js';
import { parseInput, text } from '../../platform/validation.js';
import { requirePermission, requireWholeWorkspace, type Actor } from '../../workspaces/actor.js';
import { audit, changesFrom } from '../../workspaces/audit/audit-entry.js';
import { Workspace } from '../../workspaces/workspace.js';
import { checkOf, CHECKS } from '../checks/checks.js';
import type { GuardrailKind } from '../kinds.js';
import { DecisionVersion, defaultDecision, toDecision, type Decision } from './decision.js';

export function parseQuestion(question: string, field: string[]): string {
  return parseInput(text(4_000), question, field);
}

export function checkIsJudged(kind: GuardrailKind, field: string[]): void {
  if (!checkOf(kind).decision) throw invalid(field, 'GUARDRAIL_HAS_NO_DECISION', { kind });
}

function requireReader(actor: Actor): string {
  return requirePermission(actor, 'INTEGRATIONS_MANAGE', 'AGENTS_MANAGE', 'CONVERSATIONS_READ')
    .workspaceId;
}

const selectNewest = selectFrom(
  DecisionVersion,
  `where workspace_id = $1 and version = (
     select max(version) from decision_version as same
     where same.workspace_id = $1 and same.kind = decision_version.kind)`,
);

export class DecisionService {
  constructor(private readonly db: Database) {}

  /** No access check: for the engine. */
  async inForce(workspaceId: string): Promise<(kind: GuardrailKind) => Decision> {
    const newest = await this.db.read(selectNewest(workspaceId));
    const edited = newest.map(toDecision);
    return (kind) => edited.find((decision) => decision.kind === kind) ?? defaultDecision(kind);
  }

  async list(actor: Actor): Promise<Decision[]> {
    const decisionOf = await this.inForce(requireReader(actor));
    return CHECKS.filter((check) => check.decision).map(({ kind }) => decisionOf(kind));
  }

  async versions(actor: Actor, kind: GuardrailKind): Promise<Decision[]> {
    const where = { workspaceId: requireReader(actor), kind };
    checkIsJudged(kind, ['kind']);
    const rows = await this.db
      .fork()
      .find(DecisionVersion, where, { orderBy: { version: 'desc' } });
    return [...rows.map(toDecision), defaultDecision(kind)];
  }

  /** A null question restores the default. Saving what is already in force makes no version. */
  save(actor: Actor, kind: GuardrailKind, given: string | null): Promise<Decision> {
    const staff = requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE');
    const { workspaceId } = staff;
    checkIsJudged(kind, ['kind']);
    const question = given === null ? null : parseQuestion(given, ['question']);

    return this.db.transaction(async ({ em }) => {
      await em.findOne(Workspace, workspaceId, { lockMode: LockMode.PESSIMISTIC_WRITE });
      const last = await em.findOne(
        DecisionVersion,
        { workspaceId, kind },
        { orderBy: { version: 'desc' } },
      );
      const current = last ? toDecision(last) : defaultDecision(kind);
      if (question === null ? current.isDefault : question === current.question) return current;

      const version = current.version + 1;
      const author = asTeamMember(staff);
      const saved = toDecision(
        em.create(DecisionVersion, { workspaceId, kind, version, question, author }),
      );
      const { isDefault } = saved;
      const changes = changesFrom(current, { question: saved.question, isDefault, version });
      audit(em, staff, { action: 'UPDATED', subject: 'DECISION', subjectId: kind, changes });
      return saved;
    });
  }
}
