import { Entity, LockMode, PrimaryKeyProp } from '@mikro-orm/core';
import { Conversation } from '../../conversations/conversation.js';
import { Integration } from '../../integrations/integration.js';
import { Column, Reference } from '../../platform/database/columns.js';
import type { Database } from '../../platform/database/database.js';

export interface KnownPatient {
  patientId: number;
  name?: string;
}

/** What one conversation has proved, and failed to prove, to one clinic. */
@Entity()
export class FeegowAccess {
  [PrimaryKeyProp]?: ['conversationId', 'integrationId'];

  @Reference(() => Conversation, { primary: true })
  conversationId!: string;

  @Reference(() => Integration, { primary: true })
  integrationId!: string;

  /** A hash of the integration's settings and token at the time of the proofs. */
  @Column('text')
  setup!: string;

  @Column('jsonb')
  patients!: KnownPatient[];

  @Column('boolean')
  isPhoneChecked!: boolean;

  /** A hash of each CPF and birth date that has not matched a patient. */
  @Column('jsonb')
  guesses!: string[];
}

export type AccessKey = Pick<FeegowAccess, 'conversationId' | 'integrationId' | 'setup'>;

/** Runs `change` on the locked row, since background runs of one conversation can overlap a turn. */
export function editAccess(
  db: Database,
  { conversationId, integrationId, setup }: AccessKey,
  change: (access: FeegowAccess) => void,
): Promise<FeegowAccess> {
  return db.transaction(async ({ em }) => {
    await em.execute(
      `insert into feegow_access
         (conversation_id, integration_id, setup, patients, is_phone_checked, guesses)
       values (?, ?, ?, '[]', false, '[]') on conflict do nothing`,
      [conversationId, integrationId, setup],
    );
    const access = await em.findOneOrFail(
      FeegowAccess,
      { conversationId, integrationId },
      { lockMode: LockMode.PESSIMISTIC_WRITE },
    );
    // Another token may open another clinic, where the same ids are other people.
    if (access.setup !== setup) {
      Object.assign(access, { setup, patients: [], isPhoneChecked: false });
    }
    change(access);
    return access;
  });
}
