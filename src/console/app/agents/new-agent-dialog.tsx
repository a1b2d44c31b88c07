import { Radio, Stack, Textarea, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useChange } from '../api/use-change.js';
import { CreateAgentDocument, type AgentKind } from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { FormDialog } from '../ui/dialogs.js';
import { useTexts } from './texts.js';

export function NewAgentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const create = useChange(CreateAgentDocument, { isForm: true });
  const [name, setName] = useInputState('');
  const [instructions, setInstructions] = useInputState('');
  const [kind, setKind] = useState<AgentKind>('HOSTED');

  async function submit(): Promise<void> {
    const agent = (await create.run({ input: { name, instructions, kind } }))?.agent;
    if (agent) {
      await navigate(`/agents/${agent.id}/${kind === 'EXTERNAL' ? 'guardrails' : 'panel'}`);
    }
  }

  return (
    <FormDialog
      title={t.newAgent}
      size="lg"
      change={create}
      fields={['name', 'instructions']}
      submitLabel={common.create}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label={common.name}
        required
        data-autofocus
        value={name}
        onChange={setName}
        error={create.errorAt('name')}
      />
      <Textarea
        label={t.instructions}
        placeholder={t.instructionsExample}
        required
        autosize
        minRows={5}
        maxRows={12}
        value={instructions}
        onChange={setInstructions}
        error={create.errorAt('instructions')}
      />
      <Radio.Group label={t.kind} value={kind} onChange={setKind}>
        <Stack gap="xs" mt={4}>
          <Radio value="HOSTED" label={t.HOSTED} description={t.hostedHint} />
          <Radio value="EXTERNAL" label={t.EXTERNAL} description={t.externalHint} />
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}
