import { NumberInput, Select, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { changedFields } from '../../api/changed-fields.js';
import { useChange } from '../../api/use-change.js';
import {
  SavePanelDocument,
  type AgentUpdateInput,
  type PanelSettingsFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { Form, Problems } from '../../ui/form.js';
import { linesOf } from '../../ui/lines.js';
import { Section } from '../../ui/page.js';
import { SaveBar } from '../../ui/unsaved.js';
import { useCurrentAgent } from '../current-agent.js';
import { useTexts } from './texts.js';

const FIELDS = [
  'name',
  'instructions',
  'goals',
  'model',
  'maxInteractions',
  'timeZone',
  'quietMs',
  'returnAfterMinutes',
] as const;
type FieldName = (typeof FIELDS)[number];
/** As the fields hold them. */
type Texts = Record<FieldName, string>;

interface Binding {
  value: string;
  error: string | undefined;
  onChange: (
    change: ChangeEvent<HTMLInputElement | HTMLTextAreaElement> | string | number | null,
  ) => void;
}

function toTexts(agent: PanelSettingsFragment): Texts {
  return {
    name: agent.name,
    instructions: agent.instructions,
    goals: agent.goals.join('\n'),
    model: agent.model ?? '',
    maxInteractions: String(agent.maxInteractions),
    timeZone: agent.timeZone,
    quietMs: agent.quietMs === null ? '' : String(agent.quietMs / 1_000),
    returnAfterMinutes: String(agent.returnAfterMinutes),
  };
}

function toInput(texts: Texts): AgentUpdateInput {
  return {
    ...texts,
    goals: linesOf(texts.goals),
    model: texts.model.trim() || null,
    maxInteractions: Number(texts.maxInteractions),
    quietMs: texts.quietMs === '' ? null : Math.round(Number(texts.quietMs) * 1_000),
    returnAfterMinutes: Number(texts.returnAfterMinutes),
  };
}

function Behaviour({ bind }: { bind: (field: FieldName) => Binding }): ReactNode {
  const t = useTexts();
  const isHosted = useCurrentAgent().kind === 'HOSTED';
  const zones = [...new Set([bind('timeZone').value, ...Intl.supportedValuesOf('timeZone')])];
  // Clamping would save another number than the one typed.
  const asTyped = { clampBehavior: 'none', allowNegative: false, hideControls: true } as const;
  const whole = {
    ...asTyped,
    allowDecimal: false,
    required: true,
    withAsterisk: false,
  };
  return (
    <Section title={t.behaviour}>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {isHosted && (
          <TextInput
            label={t.model}
            description={t.modelHint}
            placeholder={t.serverModel}
            {...bind('model')}
          />
        )}
        {isHosted && (
          <NumberInput
            label={t.maxInteractions}
            description={t.maxInteractionsHint}
            min={1}
            max={10}
            {...whole}
            {...bind('maxInteractions')}
          />
        )}
        <NumberInput
          label={t.quiet}
          description={t.quietHint}
          placeholder={t.quietDefault}
          min={0}
          max={60}
          {...asTyped}
          {...bind('quietMs')}
          // The server's refusal counts milliseconds.
          error={bind('quietMs').error && t.quietRange}
        />
        <NumberInput
          label={t.returnAfter}
          description={t.returnAfterHint}
          min={1}
          {...whole}
          {...bind('returnAfterMinutes')}
        />
        <Select
          label={t.timeZone}
          description={t.timeZoneHint}
          data={zones}
          searchable
          limit={50}
          {...bind('timeZone')}
        />
      </SimpleGrid>
    </Section>
  );
}

export function PanelForm({ agent }: { agent: PanelSettingsFragment }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const save = useChange(SavePanelDocument, { isForm: true, done: common.saved });
  const [edits, setEdits] = useState<Partial<Texts>>({});
  const saved = toTexts(agent);
  const texts = { ...saved, ...edits };
  const isDirty = FIELDS.some((field) => texts[field] !== saved[field]);

  function bind(field: FieldName): Binding {
    return {
      value: texts[field],
      error: save.errorAt(field),
      onChange(change) {
        const value = typeof change === 'object' ? change?.target.value : String(change);
        setEdits((earlier) => ({ ...earlier, [field]: value ?? saved[field] }));
      },
    };
  }

  async function submit(): Promise<void> {
    const input = changedFields(toInput(saved), toInput(texts));
    if (await save.run({ id: agent.id, input })) setEdits((now) => (now === edits ? {} : now));
  }

  function discard(): void {
    setEdits({});
    save.reset();
  }

  return (
    <Form onSubmit={submit}>
      <Section title={t.identity} description={t.identityHint}>
        <TextInput
          label={common.name}
          description={t.nameHint}
          required
          withAsterisk={false}
          maw="28rem"
          {...bind('name')}
        />
        <Textarea
          label={t.instructions}
          description={t.instructionsHint}
          required
          withAsterisk={false}
          autosize
          minRows={8}
          maxRows={24}
          {...bind('instructions')}
        />
        <Textarea
          label={t.goals}
          description={t.goalsHint}
          placeholder={t.goalsExample}
          autosize
          minRows={2}
          maxRows={10}
          {...bind('goals')}
        />
      </Section>
      <Behaviour bind={bind} />
      <Problems of={save} except={[...FIELDS]} />
      <SaveBar isDirty={isDirty} isBusy={save.isBusy} onDiscard={discard} />
    </Form>
  );
}
