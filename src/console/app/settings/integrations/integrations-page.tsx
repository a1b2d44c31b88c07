import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { Plug, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../../api/use-list.js';
import {
  IntegrationKindsDocument,
  IntegrationListDocument,
  ViewerDocument,
} from '../../generated/graphql.js';
import { PROVIDER_TYPES } from '../../models/provider-types.js';
import { useCan } from '../../session/viewer.js';
import { useAddress } from '../../ui/address.js';
import { Page } from '../../ui/page.js';
import { Rows } from '../../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../../ui/states.js';
import { IntegrationDialog } from './integration-dialog.js';
import { IntegrationRow } from './integration-row.js';
import { useTexts } from './texts.js';

export default function IntegrationsPage(): ReactNode {
  const t = useTexts();
  const list = useList(IntegrationListDocument, {});
  const kinds = useQuery(IntegrationKindsDocument).data?.integrationTypes ?? [];
  const testable = kinds.filter(({ hasTest }) => hasTest).map(({ type }) => type);
  const mayManage = useCan('INTEGRATIONS_MANAGE');
  // In the address, so that another page can link straight to a new provider's form.
  const [address, changeAddress] = useAddress();
  const creating = address.get('new');
  const create = mayManage && (
    <Button leftSection={<Plus />} onClick={() => changeAddress({ new: 'any' })}>
      {t.newIntegration}
    </Button>
  );

  return (
    <Page title={t.integrations} description={t.about} actions={create}>
      <Loaded query={list}>
        {(integrations) =>
          integrations.length === 0 ? (
            <Empty icon={Plug} title={t.none} description={t.noneHint} />
          ) : (
            <Rows label={t.integrations}>
              {integrations.map((each) => (
                <IntegrationRow
                  key={each.id}
                  integration={each}
                  hasTest={testable.includes(each.type)}
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
      {mayManage && creating && (
        <IntegrationDialog
          types={creating === 'provider' ? PROVIDER_TYPES : undefined}
          refetch={[IntegrationListDocument, ViewerDocument]}
          onClose={() => changeAddress({ new: '' })}
        />
      )}
    </Page>
  );
}
