import type { DocumentNode } from '@apollo/client';
import { useState } from 'react';
import { useReport } from '../../api/problems.js';
import { useChange, type ChangeState } from '../../api/use-change.js';
import {
  IntegrationCreateDocument,
  IntegrationTryDocument,
  IntegrationUpdateDocument,
  StoredIntegrationDocument,
  type IntegrationType,
  type IntegrationUpdateInput,
  type ShownIntegrationFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useToasts } from '../../ui/toasts.js';
import type { ConnectionOutcome } from './connection-result.js';
import { useTexts } from './texts.js';

interface TestedSave {
  change: ChangeState;
  /** Why the last settings were not saved. */
  failure: ConnectionOutcome | null;
  /** Gives the integration's id once it is saved. */
  save: (
    type: IntegrationType,
    input: IntegrationUpdateInput,
    skipsTest: boolean,
  ) => Promise<string | undefined>;
}

/** Tests settings, and saves them unless the service refused them. Without `stored`, as a new integration. */
export function useTestedSave(
  stored: ShownIntegrationFragment | undefined,
  refetch?: DocumentNode[],
): TestedSave {
  const t = useTexts();
  const common = useCommonTexts();
  const word = useReport();
  const toasts = useToasts();
  const [opened] = useState(stored);
  const id = opened?.id;
  const test = useChange(IntegrationTryDocument, { isForm: true });
  const create = useChange(IntegrationCreateDocument, { isForm: true, refetch });
  const update = useChange(IntegrationUpdateDocument, { isForm: true });
  const store = id ? update : create;
  const [failure, setFailure] = useState<ConnectionOutcome | null>(null);

  function reset(): void {
    setFailure(null);
    test.reset();
    store.reset();
  }

  const save: TestedSave['save'] = async (type, input, skipsTest) => {
    const { name, config, credentials } = input;
    let finding = '';
    reset();
    if (!skipsTest && (config ?? credentials)) {
      const outcome = await test.run({ id, input: { type, config, credentials } });
      if (outcome?.works === false) setFailure(outcome);
      if (!outcome || outcome.works === false) return;
      finding = outcome.report ? word(outcome.report) : t.notTested;
    }
    const saved = id
      ? await update.run(
          { id, input },
          // Credentials are never read back, so a colleague's cannot be told from the old ones.
          {
            opened: { ...opened },
            changes: input,
            latest: async (read) => (await read(StoredIntegrationDocument, { id })).integration,
          },
        )
      : await create.run({ input: { type, name: name ?? '', config, credentials } });
    if (saved) toasts.success(`${id ? common.saved : t.created} ${finding}`.trim());
    return saved?.integration?.id;
  };

  const refused = test.problems.length > 0 ? test : store;
  return { change: { ...refused, isBusy: test.isBusy || store.isBusy, reset }, failure, save };
}
