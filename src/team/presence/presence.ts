import { TeamMember } from '../../conversations/team-member.js';
import { Field, ObjectType } from '../../platform/graphql/decorators.js';

@ObjectType('Someone on the team who has a conversation open. It is never stored.')
export class Presence {
  @Field(() => TeamMember, 'Who it is.')
  member!: TeamMember;

  @Field(() => Boolean, 'Whether they are writing a reply.')
  isTyping!: boolean;
}

/** That a member is doing something, or has stopped. */
export interface Sign {
  /** Tells one member's tabs apart, and their typing from their viewing. */
  key: string;
  member: TeamMember;
  isTyping: boolean;
  /** For how long it holds unless it is renewed. 0 ends it. */
  lastsMs: number;
}

/** Who is at one conversation, as one subscriber knows it. A sign that is not renewed expires. */
export class Roster {
  private readonly signs = new Map<string, Sign & { expiry: NodeJS.Timeout }>();

  constructor(private readonly onChange: () => void) {}

  note(sign: Sign): void {
    clearTimeout(this.signs.get(sign.key)?.expiry);
    if (sign.lastsMs === 0) {
      this.signs.delete(sign.key);
    } else {
      const expiry = setTimeout(() => this.note({ ...sign, lastsMs: 0 }), sign.lastsMs).unref();
      this.signs.set(sign.key, { ...sign, expiry });
    }
    this.onChange();
  }

  /** Each member once, by name. */
  list(): Presence[] {
    const present = new Map<string, Presence>();
    for (const { member, isTyping } of this.signs.values()) {
      if (!present.get(member.id)?.isTyping) present.set(member.id, { member, isTyping });
    }
    return [...present.values()].sort((a, b) => a.member.name.localeCompare(b.member.name));
  }

  close(): void {
    for (const { expiry } of this.signs.values()) clearTimeout(expiry);
  }
}
