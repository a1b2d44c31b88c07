import { Accordion, Button, Code, Group, Stack, Text } from '@mantine/core';
import { FileCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../../../api/use-change.js';
import { useList } from '../../../api/use-list.js';
import {
  KeysOperationsDocument,
  KeysRegisterOperationsDocument,
  KeysRevokeOperationDocument,
  type KeysOperationsQuery,
  type KeysRowFragment,
} from '../../../generated/graphql.js';
import { CodeBlock } from '../../../ui/copy.js';
import { Dialog } from '../../../ui/dialogs.js';
import { FileField, useFileChoice } from '../../../ui/file-field.js';
import { Form, Problems } from '../../../ui/form.js';
import { Empty, Loaded, LoadMore } from '../../../ui/states.js';
import { useToasts } from '../../../ui/toasts.js';
import { useTexts } from './texts.js';

const MAX_MEGABYTES = 1;

function ManifestForm({ apiKeyId }: { apiKeyId: string }): ReactNode {
  const t = useTexts();
  const toasts = useToasts();
  const choice = useFileChoice(MAX_MEGABYTES);
  const register = useChange(KeysRegisterOperationsDocument, {
    isForm: true,
    refetch: [KeysOperationsDocument],
  });

  async function submit(): Promise<void> {
    const manifest = await choice.read();
    const result = manifest !== null && (await register.run({ apiKeyId, manifest }));
    if (!result) return;
    toasts.success(t.registered(result.registered ?? 0));
    choice.choose(null);
  }

  return (
    <Form onSubmit={submit}>
      <FileField
        choice={choice}
        accept=".json"
        description={t.manifestHint}
        error={register.errorAt('manifest')}
        onChoose={register.reset}
      />
      <Problems of={register} except={['manifest']} />
      <Button type="submit" w="fit-content" loading={register.isBusy}>
        {t.register}
      </Button>
    </Form>
  );
}

interface OperationProps {
  apiKeyId: string;
  operation: KeysOperationsQuery['list']['nodes'][number];
}

function Operation({ apiKeyId, operation: { hash, name, body } }: OperationProps): ReactNode {
  const t = useTexts();
  const revoke = useChange(KeysRevokeOperationDocument, {
    done: t.operationRevoked,
    refetch: [KeysOperationsDocument],
  });
  const title = name ?? t.unnamed;
  return (
    <Accordion.Item value={hash}>
      <Accordion.Control>
        <Group gap="xs" wrap="nowrap">
          <Text span fw={500} truncate>
            {title}
          </Text>
          <Code>{hash.slice(0, 8)}</Code>
        </Group>
      </Accordion.Control>
      <Accordion.Panel>
        <Stack gap="sm">
          <CodeBlock label={title} value={body} isWrapped />
          <Group gap="sm">
            <Button
              size="xs"
              variant="light"
              color="red"
              aria-label={t.revokeOperation(title)}
              loading={revoke.isBusy}
              onClick={() => void revoke.run({ apiKeyId, hash })}
            >
              {t.revoke}
            </Button>
            <Text size="xs" c="dimmed">
              {t.revokeOperationHint}
            </Text>
          </Group>
        </Stack>
      </Accordion.Panel>
    </Accordion.Item>
  );
}

export function OperationsDialog({
  apiKey,
  onClose,
}: {
  apiKey: KeysRowFragment;
  onClose: () => void;
}): ReactNode {
  const t = useTexts();
  const list = useList(KeysOperationsDocument, { apiKeyId: apiKey.id });
  return (
    <Dialog title={`${t.operations}: ${apiKey.name}`} size="lg" onClose={onClose}>
      <Stack gap="lg">
        <ManifestForm apiKeyId={apiKey.id} />
        <Loaded query={list}>
          {(operations) =>
            operations.length === 0 ? (
              <Empty icon={FileCode} title={t.noOperations} description={t.noOperationsHint} />
            ) : (
              <Accordion variant="contained">
                {operations.map((operation) => (
                  <Operation key={operation.hash} apiKeyId={apiKey.id} operation={operation} />
                ))}
              </Accordion>
            )
          }
        </Loaded>
        <LoadMore list={list} />
      </Stack>
    </Dialog>
  );
}
