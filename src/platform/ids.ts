import { v7, validate } from 'uuid';
import { invalid } from './errors.js';

/** Ids grow with time, so lists page by id and indexes fill from the end. */
export function newId(): string {
  return v7();
}

export function parseId(id: string, field: string[]): string {
  if (!validate(id)) throw invalid(field, 'ID_INVALID');
  return id.toLowerCase();
}

export function parseOptionalId(id: string | null | undefined, field: string[]): string | null {
  return id === null || id === undefined ? null : parseId(id, field);
}
