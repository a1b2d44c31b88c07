import type { FeegowClient } from '../../integrations/feegow/client.js';
import type { feegowIntegration } from '../../integrations/feegow/feegow.js';
import type { Opened } from '../../integrations/integration-kind.js';
import type { Database } from '../../platform/database/database.js';
import { canonicalJson } from '../../platform/text/json.js';
import { sha256 } from '../../platform/secrets/secrets.js';
import type { CallConversation } from '../action.js';
import { editAccess, type FeegowAccess, type KnownPatient } from './feegow-access.js';
import { countGuess, forgetGuess, type Guess } from './feegow-guess.js';
import {
  patientsWithCpf,
  patientsWithPhone,
  toKnown,
  withoutRepeats,
  type PatientRecord,
} from './patient-search.js';
import { nationalNumber } from './phones.js';
import { refusal } from './results.js';

const MAX_WRONG_GUESSES = 5;
/** A large family. More than that is a list of CPFs, or a number typed in for anyone without one. */
const MAX_PATIENTS = 10;

/** What a contact says to prove who a patient is. */
export interface Claim {
  cpf: string;
  birthDate?: string;
}

function remember(access: FeegowAccess, patients: KnownPatient[]): void {
  access.patients = withoutRepeats([...access.patients, ...patients.map(toKnown)]);
}

/** Whom a contact's conversation has identified, and the ways in which it adds to them. */
export class Identification {
  /** Tells the model how to identify a patient at this clinic. */
  readonly howTo: string;
  private readonly acceptsCpfAlone: boolean;

  constructor(
    private readonly db: Database,
    private readonly feegow: FeegowClient,
    private readonly conversation: CallConversation,
    private readonly integration: Opened<typeof feegowIntegration>,
  ) {
    this.acceptsCpfAlone = integration.config.acceptsCpfAlone;
    const proof = this.acceptsCpfAlone ? 'CPF' : 'CPF and birth date';
    this.howTo = `Ask for the patient's ${proof}, and find or register the patient with that.`;
  }

  async patients(): Promise<KnownPatient[]> {
    const access = await this.edit(() => {});
    return access.isPhoneChecked ? access.patients : this.checkPhone();
  }

  async requirePatients(): Promise<KnownPatient[]> {
    const patients = await this.patients();
    if (patients.length === 0) throw refusal(`No patient is identified yet. ${this.howTo}`);
    return patients;
  }

  /** Adds the patients whose record holds the verified number, and gives everyone identified. */
  async checkPhone(): Promise<KnownPatient[]> {
    const phone = nationalNumber(this.conversation.verifiedPhone ?? '');
    const found = phone === null ? [] : await patientsWithPhone(this.feegow, phone);
    const access = await this.edit((current) => {
      if (found.length <= MAX_PATIENTS) remember(current, found);
      current.isPhoneChecked = true;
    });
    return access.patients;
  }

  /**
   * Identifies those of the `candidates` whom the claim proves. It is counted as wrong before they
   * are looked for, so that neither overlapping calls nor a crash buy a free guess.
   */
  async prove(claim: Claim, candidates: () => Promise<PatientRecord[]>): Promise<KnownPatient[]> {
    const birthDate = this.acceptsCpfAlone ? undefined : claim.birthDate;
    if (!this.acceptsCpfAlone && birthDate === undefined) {
      throw refusal("Ask for the patient's birth date too, and call again with both.");
    }
    const guess = sha256(canonicalJson([this.conversation.id, claim.cpf, birthDate]));
    await this.count(guess);
    const counted = await this.countForPatient(claim.cpf, birthDate);

    const proven = (await candidates()).filter(
      (record) =>
        record.cpf === claim.cpf && (this.acceptsCpfAlone || record.birthDate === birthDate),
    );
    if (proven.length === 0) return [];
    await forgetGuess(this.db, counted);
    await this.edit((access) => {
      remember(access, proven);
      access.guesses = access.guesses.filter((other) => other !== guess);
    });
    return proven.map(toKnown);
  }

  async rename({ patientId }: KnownPatient, name: string): Promise<void> {
    await this.edit((access) => {
      access.patients = access.patients.map((patient) =>
        patient.patientId === patientId ? { patientId, name } : patient,
      );
    });
  }

  /** The same guess counts once, so a new patient who is sought and then registered costs none. */
  private async count(guess: string): Promise<void> {
    await this.edit((access) => {
      if (access.guesses.includes(guess)) return;
      if (access.guesses.length >= MAX_WRONG_GUESSES || access.patients.length >= MAX_PATIENTS) {
        throw refusal(
          'This conversation has no more tries to identify a patient. Offer to pass it to the team.',
        );
      }
      access.guesses = [...access.guesses, guess];
    });
  }

  /**
   * Across conversations, since anyone can start another. Once strangers have used up a CPF's
   * guesses, the number on its record still has guesses of its own.
   */
  private async countForPatient(cpf: string, birthDate: string | undefined): Promise<Guess> {
    const { id: integrationId } = this.integration;
    const digest = (...parts: unknown[]): string =>
      sha256(canonicalJson([integrationId, cpf, ...parts]));
    const byAnyone = { integrationId, target: digest(), guess: digest(birthDate) };
    if (await countGuess(this.db, byAnyone)) return byAnyone;

    const phone = nationalNumber(this.conversation.verifiedPhone ?? '');
    const byPatient = { ...byAnyone, target: digest('from', phone ?? this.conversation.id) };
    if ((await this.hasIdentified(cpf)) && (await countGuess(this.db, byPatient))) return byPatient;
    throw refusal(
      'This CPF has no more tries for now. Offer to pass the conversation to the team.',
    );
  }

  private async hasIdentified(cpf: string): Promise<boolean> {
    const known = (await this.patients()).map(({ patientId }) => patientId);
    if (known.length === 0) return false;
    const records = await patientsWithCpf(this.feegow, cpf);
    return records.some(({ patientId }) => known.includes(patientId));
  }

  private edit(change: (access: FeegowAccess) => void): Promise<FeegowAccess> {
    const { id: integrationId, config, credentials } = this.integration;
    const setup = sha256(canonicalJson([config, credentials]));
    return editAccess(
      this.db,
      { conversationId: this.conversation.id, integrationId, setup },
      change,
    );
  }
}
