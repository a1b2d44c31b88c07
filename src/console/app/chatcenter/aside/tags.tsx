import { Pill, Stack, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { AddTagDocument, RemoveTagDocument } from '../../generated/graphql.js';
import { useCan } from '../../session/viewer.js';
import { Form } from '../../ui/form.js';
import { useTexts } from './texts.js';

export function Tags({ id, tags }: { id: string; tags: string[] }): ReactNode {
  const t = useTexts();
  const mayWrite = useCan('CONVERSATIONS_WRITE');
  const add = useChange(AddTagDocument);
  const remove = useChange(RemoveTagDocument);
  const [typed, setTyped] = useInputState('');

  return (
    <Stack gap="xs">
      {tags.length > 0 && (
        <Pill.Group gap={6}>
          {tags.map((tag) => (
            <Pill
              key={tag}
              withRemoveButton={mayWrite}
              removeButtonProps={{
                'aria-label': t.removeTag(tag),
                'aria-hidden': false,
                tabIndex: 0,
              }}
              onRemove={() => void remove.run({ id, tag })}
            >
              {tag}
            </Pill>
          ))}
        </Pill.Group>
      )}
      {mayWrite && (
        <Form
          onSubmit={async () => typed.trim() && (await add.run({ id, tag: typed })) && setTyped('')}
        >
          <TextInput
            size="xs"
            aria-label={t.addTag}
            placeholder={t.addTag}
            leftSection={<Plus />}
            enterKeyHint="done"
            value={typed}
            onChange={setTyped}
          />
        </Form>
      )}
    </Stack>
  );
}
