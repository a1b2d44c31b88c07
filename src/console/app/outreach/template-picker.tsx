import { useQuery } from '@apollo/client/react';
import { Alert, Input, Paper, Select, Text, Textarea, TextInput } from '@mantine/core';
import type { ChangeEvent, ReactNode } from 'react';
import { problemOf, useExplain } from '../api/problems.js';
import { OutreachTemplatesDocument, type PickedTemplateFragment } from '../generated/graphql.js';
import { Loading } from '../ui/states.js';
import {
  NO_TEMPLATE,
  previewOf,
  valueOf,
  variablePaths,
  type TemplateDraft,
} from './template-draft.js';
import { useTexts } from './texts.js';

interface Props {
  draft: TemplateDraft;
  onChange: (draft: TemplateDraft) => void;
  /** Takes a path within the template. */
  errorAt: (field: string) => string | undefined;
  /** For values that hold placeholders: fills them in the preview. */
  asRead?: (text: string) => string;
}

function idOf({ name, language }: PickedTemplateFragment): string {
  return `${name} (${language})`;
}

function TypedTemplate({ draft, onChange, errorAt }: Props): ReactNode {
  const t = useTexts();
  const bound = (key: keyof TemplateDraft['typed']): object => ({
    value: draft.typed[key],
    error: errorAt(key),
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      onChange({ ...NO_TEMPLATE, typed: { ...draft.typed, [key]: target.value } }),
  });
  return (
    <>
      <TextInput label={t.templateName} required {...bound('name')} />
      <TextInput label={t.templateLanguage} required {...bound('language')} />
      <Textarea
        label={t.templateValues}
        description={t.templateValuesHint}
        autosize
        minRows={2}
        {...bound('values')}
      />
      <Textarea
        label={t.preview}
        description={t.templateTextHint}
        autosize
        minRows={2}
        {...bound('text')}
      />
    </>
  );
}

function Variables({ draft, onChange, errorAt }: Props): ReactNode {
  const t = useTexts();
  const errors = variablePaths(draft).map(errorAt);
  return draft.picked?.variables.map(({ key, part, format, index }, place) => {
    const ofBodyOrButton = part === 'BODY' ? t.variable(key) : t.button((index ?? 0) + 1);
    return (
      <TextInput
        key={key}
        label={format ? t[format] : ofBodyOrButton}
        type={format && format !== 'TEXT' ? 'url' : 'text'}
        required
        autoComplete="off"
        value={valueOf(draft, key)}
        error={errors[place]}
        onChange={({ target }) =>
          onChange({ ...draft, values: { ...draft.values, [key]: target.value } })
        }
      />
    );
  });
}

/** One of the channel's approved templates, with its variables and the message that they make. */
export function TemplatePicker({ channelId, ...props }: Props & { channelId: string }): ReactNode {
  const t = useTexts();
  const explain = useExplain();
  const { draft, onChange, errorAt } = props;
  const { data, error } = useQuery(OutreachTemplatesDocument, { variables: { channelId } });
  if (!data && !error) return <Loading rows={1} />;
  if (!data) {
    return (
      <>
        <Alert color="yellow">{explain(problemOf(error))}</Alert>
        <TypedTemplate {...props} />
      </>
    );
  }
  const templates = data.approvedTemplates;
  return (
    <>
      <Select
        label={t.template}
        description={templates.length === 0 && t.noTemplates}
        required
        searchable
        allowDeselect={false}
        data={templates.map((each) => ({
          value: idOf(each),
          label: each.isSupported ? idOf(each) : `${idOf(each)}: ${t.unsupported}`,
          disabled: !each.isSupported,
        }))}
        error={errorAt('name')}
        value={draft.picked && idOf(draft.picked)}
        onChange={(id) =>
          onChange({ ...NO_TEMPLATE, picked: templates.find((each) => idOf(each) === id) ?? null })
        }
      />
      <Variables {...props} />
      {draft.picked && (
        <Input.Wrapper label={t.preview} labelElement="div" error={errorAt('text')}>
          <Paper
            role="note"
            aria-label={t.preview}
            withBorder
            p="sm"
            bg="var(--mantine-color-default-hover)"
          >
            <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
              {props.asRead?.(previewOf(draft)) ?? previewOf(draft)}
            </Text>
          </Paper>
        </Input.Wrapper>
      )}
    </>
  );
}
