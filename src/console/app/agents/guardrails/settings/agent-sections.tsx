import { Radio, Stack, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../../ui/page.js';
import { useTexts } from './texts.js';
import type { Settings } from './use-settings.js';

export function ShareableSection({ settings }: { settings: Settings }): ReactNode {
  const t = useTexts();
  return (
    <Section title={t.shareable} description={t.shareableAbout}>
      <Textarea
        aria-label={t.shareable}
        placeholder={t.shareableExample}
        autosize
        minRows={3}
        maxRows={12}
        value={settings.draft.shareable}
        onChange={(event) => settings.edit({ shareable: event.target.value })}
        error={settings.errorUnder('shareable')}
      />
    </Section>
  );
}

export function HandoffSection({ settings }: { settings: Settings }): ReactNode {
  const t = useTexts();
  const { draft, edit } = settings;
  return (
    <Section title={t.handoff}>
      <Textarea
        label={t.holdingMessage}
        description={t.holdingMessageHint}
        required
        autosize
        minRows={2}
        maxRows={8}
        value={draft.holdingMessage}
        onChange={(event) => edit({ holdingMessage: event.target.value })}
        error={settings.errorUnder('holdingMessage')}
      />
      <Radio.Group
        label={t.onReviewError}
        description={t.onReviewErrorHint}
        value={draft.onReviewError}
        onChange={(onReviewError) => edit({ onReviewError })}
      >
        <Stack gap="xs" mt={4} mb="xs">
          <Radio value="SEND" label={t.SEND} />
          <Radio value="HAND_OFF" label={t.HAND_OFF} />
        </Stack>
      </Radio.Group>
    </Section>
  );
}
