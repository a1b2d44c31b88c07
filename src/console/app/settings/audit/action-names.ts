import { useQuery } from '@apollo/client/react';
import { useActionNames } from '../../agents/triggers/actions.js';
import { AuditActionsDocument } from '../../generated/graphql.js';

/** The names of a trigger's action and operation, by the fields that hold them. */
export function useActionValueNames(isNeeded: boolean): Record<string, Record<string, string>> {
  const nameOf = useActionNames();
  const actions = useQuery(AuditActionsDocument, { skip: !isNeeded }).data?.actions ?? [];
  return {
    'action.type': Object.fromEntries(actions.map((each) => [each.type, nameOf(each).group])),
    'action.subtype': Object.fromEntries(
      actions.map((each) => [each.subtype ?? each.type, nameOf(each).label]),
    ),
  };
}
