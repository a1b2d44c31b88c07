import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { NumberField } from '../../../ui/number-field.js';
import { Section } from '../../../ui/page.js';
import { bindJson, type SectionProps } from '../fields.js';
import { Entries, type EntryProps } from './entries.js';
import type { FollowUp } from './settings.js';
import { useTexts } from './texts.js';

function FollowUpFields({ entry, change, errorAt }: EntryProps<FollowUp>): ReactNode {
  const t = useTexts();
  return (
    <>
      <NumberField
        label={t.after}
        description={t.afterHint}
        value={entry.afterMinutes}
        error={errorAt('afterMinutes')}
        onChange={(afterMinutes) => change({ afterMinutes })}
        decimals={0}
        required
        withAsterisk={false}
      />
      <Textarea
        label={t.guidance}
        placeholder={t.guidanceExample}
        value={entry.instructions ?? ''}
        error={errorAt('instructions')}
        onChange={({ target }) => change({ instructions: target.value.trimStart() || null })}
        autosize
        minRows={2}
        maxRows={8}
      />
    </>
  );
}

export function FollowUpsSection({ bind, errorAt }: SectionProps): ReactNode {
  const t = useTexts();
  const [followUps, setFollowUps] = bindJson<FollowUp[]>(bind('followUps'));
  return (
    <Section title={t.followUps} description={t.followUpsHint}>
      <Entries
        entries={followUps}
        onChange={setFollowUps}
        errorAt={(path) => errorAt(`followUps.${path}`)}
        Fields={FollowUpFields}
        titleOf={t.followUp}
        addLabel={t.addFollowUp}
        blank={{ afterMinutes: followUps.length === 0 ? 60 : 240, instructions: null }}
        max={2}
      />
    </Section>
  );
}
