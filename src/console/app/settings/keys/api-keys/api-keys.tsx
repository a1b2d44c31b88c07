import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useList } from '../../../api/use-list.js';
import { KeysListDocument } from '../../../generated/graphql.js';
import { Rows } from '../../../ui/rows.js';
import { Loaded, LoadMore } from '../../../ui/states.js';
import { useAgentName } from '../../agent-field.js';
import { TabIntro } from '../tab-intro.js';
import { KeyRow } from './key-row.js';
import { NewKeyDialog } from './new-key-dialog.js';
import { useTexts } from './texts.js';

/** Never empty: a workspace starts with its admin key, and revoked keys stay listed. */
export function ApiKeys(): ReactNode {
  const t = useTexts();
  const list = useList(KeysListDocument, {});
  const agentName = useAgentName();
  const [isCreating, dialog] = useDisclosure();
  return (
    <>
      <TabIntro about={t.about} createLabel={t.newKey} onCreate={dialog.open} />
      <Loaded query={list}>
        {(keys) => (
          <Rows label={t.keys}>
            {keys.map((key) => (
              <KeyRow key={key.id} apiKey={key} agentName={agentName(key.agentId)} />
            ))}
          </Rows>
        )}
      </Loaded>
      <LoadMore list={list} />
      {isCreating && <NewKeyDialog onClose={dialog.close} />}
    </>
  );
}
