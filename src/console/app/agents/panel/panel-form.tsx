import { SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../../api/changed-fields.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { Form, Problems } from '../../ui/form.js';
import { NumberField } from '../../ui/number-field.js';
import { Section } from '../../ui/page.js';
import { TimeZoneField } from '../../ui/time-zone-field.js';
import { SaveBar } from '../../ui/unsaved.js';
import { useCurrentAgent } from '../current-agent.js';
import { useDraft, useDraftSave } from '../draft/use-draft.js';
import {
  bindNumber,
  FIELDS,
  MODEL_FIELDS,
  toInput,
  toTexts,
  type Bind,
  type Binding,
  type FieldName,
  type Texts,
} from './fields.js';
import { HiddenDataSection } from './hidden-data-section.js';
import { FollowUpsSection } from './hours/follow-ups-section.js';
import { HoursSection } from './hours/hours-section.js';
import { ModelsSection } from './models-section.js';
import { RatingSection } from './rating-section.js';
import { useTexts } from './texts.js';

/** The parts of the hours and the follow-ups, which show their own problems. */
const PARTS = ['days', 'from', 'to', 'afterMinutes'];

function Behaviour({ bind }: { bind: Bind }): ReactNode {
  const t = useTexts();
  const isHosted = useCurrentAgent().kind === 'HOSTED';
  const whole = { decimals: 0, required: true, withAsterisk: false };
  return (
    <Section title={t.behaviour}>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {isHosted && (
          <NumberField
            label={t.maxInteractions}
            description={t.maxInteractionsHint}
            min={1}
            max={10}
            {...whole}
            {...bindNumber(bind('maxInteractions'))}
          />
        )}
        <NumberField
          label={t.quiet}
          description={t.quietHint}
          placeholder={t.quietDefault}
          min={0}
          max={60}
          {...bindNumber(bind('quietMs'))}
        />
        <NumberField
          label={t.returnAfter}
          description={t.returnAfterHint}
          min={1}
          {...whole}
          {...bindNumber(bind('returnAfterMinutes'))}
        />
        <TimeZoneField label={t.timeZone} description={t.timeZoneHint} {...bind('timeZone')} />
      </SimpleGrid>
    </Section>
  );
}

export function PanelForm(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const save = useDraftSave();
  const isHosted = useCurrentAgent().kind === 'HOSTED';
  const [edits, setEdits] = useState<Partial<Texts>>({});
  const saved = toTexts(useDraft().document);
  const texts = { ...saved, ...edits };
  const isEdited = (field: FieldName): boolean => texts[field] !== saved[field];

  function bind(field: FieldName): Binding {
    return {
      value: texts[field],
      error: save.errorAt(`document.${field}`),
      onChange(change) {
        const value = typeof change === 'object' ? change?.target.value : String(change);
        setEdits((earlier) => ({ ...earlier, [field]: value ?? saved[field] }));
      },
    };
  }

  async function submit(): Promise<void> {
    const input = changedFields(toInput(saved), toInput(texts));
    if (await save.save(input)) setEdits((now) => (now === edits ? {} : now));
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
      <HoursSection bind={bind} errorAt={save.errorAt} />
      {isHosted && <FollowUpsSection bind={bind} errorAt={save.errorAt} />}
      <RatingSection bind={bind} />
      <ModelsSection bind={bind} isDirty={MODEL_FIELDS.some(isEdited)} />
      <HiddenDataSection bind={bind} />
      <Behaviour bind={bind} />
      <Problems of={save} except={[...FIELDS, ...PARTS]} />
      <SaveBar isDirty={FIELDS.some(isEdited)} isBusy={save.isBusy} onDiscard={discard} />
    </Form>
  );
}
