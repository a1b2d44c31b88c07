import { useQuery } from '@apollo/client/react';
import { ReportChoicesDocument, type ReportDimension } from '../generated/graphql.js';
import { UNCACHED, useSelection } from './selection.js';
import { useGroupName, useTexts } from './texts.js';

interface Choices {
  of: (by: ReportDimension) => { value: string; label: string }[];
  nameOf: (by: ReportDimension, id: string) => string;
}

/** Whoever had anything in the period, which includes what has been deleted since. */
export function useChoices({ skip = false } = {}): Choices {
  const t = useTexts();
  const groupName = useGroupName();
  const variables = { filter: useSelection().period };
  const { data, previousData } = useQuery(ReportChoicesDocument, { variables, skip, ...UNCACHED });
  const report = (data ?? previousData)?.report;
  const of: Choices['of'] = (by) =>
    report?.[by].map((group) => ({ value: group.id, label: groupName(by, group) })) ?? [];
  return {
    of,
    nameOf: (by, id) =>
      of(by).find(({ value }) => value === id)?.label ?? (report ? t.notInPeriod : '…'),
  };
}
