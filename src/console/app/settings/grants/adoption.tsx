import { useQuery } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import { MemberGrantsDocument, type MemberRole } from '../../generated/graphql.js';
import { Loaded } from '../../ui/states.js';
import { GrantChoice } from './grant-choice.js';
import { useTexts } from './texts.js';

interface Adoption {
  /** The ids that were ticked. */
  adopt: string[];
  field: ReactNode;
}

/** Shows what stops when a member gets `role`, or with null is removed. */
export function useAdoption(id: string, role: MemberRole | null): Adoption {
  const t = useTexts();
  const query = useQuery(MemberGrantsDocument, {
    variables: { id, role },
    fetchPolicy: 'no-cache',
  });
  const [ticked, setTicked] = useState<string[]>([]);
  // Another role has another list.
  const adopt = ticked.filter((each) =>
    query.data?.memberGrants.some((grant) => grant.id === each),
  );
  const field = (
    <Loaded query={query}>
      {({ memberGrants }) => (
        <GrantChoice
          label={t.adopt}
          description={t.adoptHint}
          grants={memberGrants}
          value={adopt}
          onChange={setTicked}
        />
      )}
    </Loaded>
  );
  return { adopt, field };
}
