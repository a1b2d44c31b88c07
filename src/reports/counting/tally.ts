/** The rules by which a conversation's happenings become visits. It touches no database. */
import type { TeamMember } from '../../conversations/team-member.js';
import { SILENCE_MS, Visit, VisitResult } from '../visit.js';
import type { Happening } from './happenings.js';
import { secondsWaited, type VersionAt } from './versions.js';

type Of<Type extends Happening['type']> = Extract<Happening, { type: Type }>;

function afterSilence(at: Date): Date {
  return new Date(at.getTime() + SILENCE_MS);
}

export function nameMember(row: Visit | VisitResult, member: TeamMember | null): void {
  row.memberId = member?.id ?? null;
  row.memberName = member?.name ?? null;
}

/** Follows one conversation on from its latest visit. It changes that row, and makes new ones. */
export class Tally {
  readonly newVisits: Visit[] = [];
  readonly newResults: VisitResult[] = [];

  constructor(
    private readonly workspaceId: string,
    private readonly versionAt: VersionAt,
    private latest: Visit | undefined,
    private wait: VisitResult | undefined,
  ) {}

  take(happening: Happening): void {
    switch (happening.type) {
      case 'MESSAGE':
        return this.takeMessage(happening);
      case 'DELIVERY':
        // It may be of any earlier visit, so `recountFirstReplies` sees to it.
        return;
      case 'STATUS':
        return this.takeStatus(happening);
      case 'HANDOFF':
        return this.takeHandoff(happening);
      case 'RESULT':
        return void this.addResult(this.ownerOf(happening), happening, happening.kind);
    }
  }

  private takeMessage(message: Of<'MESSAGE'>): void {
    const { voice, member, at } = message;
    if (voice === 'UNASKED' || voice === 'RATING') return;
    const open =
      voice === 'CONTACT'
        ? (this.openAt(new Date(message.writtenMs)) ?? this.begin(message))
        : this.openAt(at);
    if (open && voice !== 'NOTICE') {
      const endsAt = afterSilence(at);
      Object.assign(open, { lastMessageAt: at, endsAt, creditsUntil: endsAt, isSettled: false });
    }

    // An answer may come after the silence has ended the visit, as after a weekend.
    const visit = this.latest;
    if (!visit || visit.isResolved || voice === 'CONTACT') return;
    if (voice === 'NOTICE' && !open) return;
    const isFirstReply = visit.isVisit && visit.firstReplySeconds === null && !message.neverLeft;
    if (isFirstReply) visit.firstReplySeconds = this.openSeconds(visit.startedAt, message);
    if (voice !== 'TEAM') return;

    if (open || isFirstReply || this.wait) {
      Object.assign(visit, { neededTeam: true, hasTeamWritten: true });
      nameMember(visit, member);
    }
    if (this.wait) {
      this.wait.waitSeconds = this.openSeconds(this.wait.at, message);
      nameMember(this.wait, member);
      this.setWait(undefined);
    }
  }

  private takeStatus({ status, member, at }: Of<'STATUS'>): void {
    const open = this.openAt(at);
    if (status === 'TEAM' && open) {
      open.neededTeam = true;
      if (!open.hasTeamWritten) nameMember(open, member);
    }
    if (status === 'AGENT' || status === 'RESOLVED') this.setWait(undefined);
    if (status === 'RESOLVED' && this.latest) this.latest.isResolved = true;
    if (status === 'RESOLVED' && open) open.endsAt = at;
  }

  private takeHandoff(handoff: Of<'HANDOFF'>): void {
    const isOver = this.latest?.isResolved ?? false;
    const visit = isOver ? this.begin(handoff) : this.ownerOf(handoff);
    visit.neededTeam = true;
    const result = this.addResult(visit, handoff, 'HANDOFF');
    result.reason = handoff.reason;
    result.beganWait = this.wait === undefined;
    if (result.beganWait) this.setWait(result);
  }

  private openAt(at: Date): Visit | undefined {
    const { latest } = this;
    return latest?.isVisit && !latest.isResolved && at < latest.endsAt ? latest : undefined;
  }

  /** A resolved visit still gets what it set going, such as a booking in the background. */
  private ownerOf(happening: Happening): Visit {
    const { latest } = this;
    const isNear = latest && happening.at < afterSilence(latest.lastMessageAt);
    return isNear ? latest : this.begin(happening);
  }

  private begin(first: Happening): Visit {
    const { conversationId, agentId, channel, eventPosition, at } = first;
    const { workspaceId, latest, wait } = this;
    const isVisit = first.type === 'MESSAGE';
    // However late its message came, it does not begin within the visit before it.
    const earliest = Math.min(latest?.endsAt.getTime() ?? 0, at.getTime());
    const startedAt = isVisit ? new Date(Math.max(first.writtenMs, earliest)) : at;
    if (latest && latest.creditsUntil > startedAt) {
      Object.assign(latest, { creditsUntil: startedAt, isSettled: false });
    }
    const visit = Object.assign(new Visit(), {
      ...{ workspaceId, conversationId, agentId, channel, eventPosition, isVisit },
      ...(isVisit && { firstMessageId: first.id, firstMessagePosition: first.position }),
      ...{ startedAt, lastMessageAt: at, endsAt: at, creditsUntil: at },
      versionId: this.versionAt(agentId, at)?.id ?? null,
      neededTeam: wait !== undefined,
    });
    this.setWait(undefined);
    this.latest = visit;
    this.setWait(wait);
    this.newVisits.push(visit);
    return visit;
  }

  private addResult(
    { id: visitId, workspaceId }: Visit,
    { id, at }: Of<'HANDOFF' | 'RESULT'>,
    kind: VisitResult['kind'],
  ): VisitResult {
    const result = Object.assign(new VisitResult(), { id, workspaceId, visitId, kind, at });
    this.newResults.push(result);
    return result;
  }

  private setWait(wait: VisitResult | undefined): void {
    this.wait = wait;
    if (this.latest) this.latest.waitId = wait?.id ?? null;
  }

  private openSeconds(since: Date, { agentId, writtenMs }: Of<'MESSAGE'>): number {
    return secondsWaited(this.versionAt, agentId, since, writtenMs);
  }
}
