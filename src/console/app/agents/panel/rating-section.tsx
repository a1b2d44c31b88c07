import { Switch, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { defineTexts } from '../../i18n/define-texts.js';
import { Section } from '../../ui/page.js';
import { bindJson, type Bind } from './fields.js';

/** Contacts read it, so it is in Portuguese whatever the console's language. */
const SUGGESTED = 'Como foi o seu atendimento?';

const useTexts = defineTexts({
  title: ['Satisfação', 'Satisfaction'],
  hint: [
    'Ao fim do atendimento, o contato escolhe de 1 a 5 estrelas. Não gasta créditos, e as notas aparecem na conversa e em Relatórios.',
    'After a visit, the contact picks 1 to 5 stars. It costs no credits, and the scores show in the conversation and in Reports.',
  ],
  ask: ['Pedir uma avaliação', 'Ask for a rating'],
  question: ['Pergunta de satisfação', 'Satisfaction question'],
  when: [
    'Sai quando a conversa é resolvida, ou após cerca de um dia de silêncio. No máximo uma vez por dia, e no WhatsApp só das 8h às 20h.',
    'It leaves when the conversation is resolved, or after about a day of silence. Once a day at most, and on WhatsApp only from 08:00 to 20:00.',
  ],
});

export function RatingSection({ bind }: { bind: Bind }): ReactNode {
  const t = useTexts();
  const binding = bind('ratingQuestion');
  const [question, setQuestion] = bindJson<string | null>(binding);
  return (
    <Section title={t.title} description={t.hint}>
      <Switch
        label={t.ask}
        checked={question !== null}
        onChange={({ target }) => setQuestion(target.checked ? SUGGESTED : null)}
      />
      {question !== null && (
        <Textarea
          label={t.question}
          description={t.when}
          value={question}
          error={binding.error}
          onChange={({ target }) => setQuestion(target.value)}
          required
          withAsterisk={false}
          autosize
          maxRows={6}
        />
      )}
    </Section>
  );
}
