import type { Holidays, Weekday } from '../../../generated/graphql.js';

export interface Period {
  days: Weekday[];
  from: string;
  to: string;
}

export interface Closure {
  from: string;
  to: string;
  isYearly: boolean;
  name: string | null;
}

export interface Hours {
  weekly: Period[];
  holidays: Holidays[];
  closedDays: Closure[];
}

export interface FollowUp {
  /** Null while the field is empty. */
  afterMinutes: number | null;
  instructions: string | null;
}
