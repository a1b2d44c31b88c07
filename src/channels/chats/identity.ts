import { Entity, Index, PrimaryKeyProp } from '@mikro-orm/core';
import { Contact } from '../../conversations/contacts/contact.js';
import { Column, Reference } from '../../platform/database/columns.js';
import { withNinthDigit } from '../../brazil/phones.js';
import { Workspace } from '../../workspaces/workspace.js';
import type { Party } from '../channel-event.js';

/** A number or id that a channel vouched for. A phone that someone only typed is never one. */
@Entity({ tableName: 'channel_identity' })
@Index({ properties: ['contactId'] })
export class Identity {
  [PrimaryKeyProp]?: ['workspaceId', 'key'];

  @Reference(() => Workspace, { primary: true })
  workspaceId!: string;

  /** A phone as `fullPhone` writes it, or an opaque id. */
  @Column('text', { primary: true })
  key!: string;

  @Reference(() => Contact)
  contactId!: string;
}

/** With the plus, and a Brazilian mobile with its ninth digit. */
export function fullPhone(digits: string): string {
  return digits.startsWith('55') ? `+55${withNinthDigit(digits.slice(2))}` : `+${digits}`;
}

/** The phone's first. */
export function keysOf({ phone, opaqueId }: Party): string[] {
  return [phone && fullPhone(phone), opaqueId].filter((key) => key !== null);
}

export function isSameParty(one: Party, other: Party): boolean {
  return keysOf(one).some((key) => keysOf(other).includes(key));
}

/** One chat may be known here only by its phone, and be named there only by an opaque id. */
export function mayBeSameParty(one: Party, other: Party): boolean {
  const areComparable = (one.phone && other.phone) || (one.opaqueId && other.opaqueId);
  return !areComparable || isSameParty(one, other);
}
