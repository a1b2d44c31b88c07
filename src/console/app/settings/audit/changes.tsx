import { Spoiler, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import type { AuditRowFragment } from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { ChangedLines, hasLinesToCompare } from './changed-lines.js';
import classes from './changes.module.css';
import { useFieldNames } from './field-names.js';
import { useTexts } from './texts.js';
import { useValueText, type ShownChange } from './value-text.js';

function Value({ text }: { text: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  if (text === '') {
    return (
      <Text c="dimmed" fs="italic">
        {t.empty}
      </Text>
    );
  }
  return (
    <Spoiler maxHeight={130} showLabel={common.showMore} hideLabel={common.showLess}>
      {text}
    </Spoiler>
  );
}

function Side({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div className={classes.side}>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Value text={text} />
    </div>
  );
}

type Entry = Pick<AuditRowFragment, 'action' | 'changes'>;

/** Something new lists only what it was given, and what it reaches for being given no limit. */
export function changesToShow({ action, changes }: Entry): ShownChange[] {
  const isTelling = ({ field, to, isSecret }: ShownChange): boolean =>
    to !== null || isSecret || field === 'agentId' || field === 'eventTypes';
  return action === 'CREATED' ? changes.filter(isTelling) : changes;
}

export function Changes({ entry }: { entry: Entry }): ReactNode {
  const t = useTexts();
  const fieldNames = useFieldNames();
  const textOf = useValueText(entry.changes);

  function valuesOf(change: ShownChange): ReactNode {
    if (change.isSecret) {
      return (
        <Text c="dimmed" fs="italic">
          {t.secret}
        </Text>
      );
    }
    if (entry.action !== 'UPDATED') return <Value text={textOf(change, 'to')} />;
    const [before, after] = [textOf(change, 'from'), textOf(change, 'to')];
    // These record what was added or taken away, and not a list before and after.
    if (change.field === 'operations') {
      return <Side label={after ? t.registered : t.revoked} text={after || before} />;
    }
    if (change.field === 'decision') return <Value text={after} />;
    if (hasLinesToCompare(before, after)) return <ChangedLines before={before} after={after} />;
    return (
      <>
        <Side label={t.before} text={before} />
        <Side label={t.after} text={after} />
      </>
    );
  }

  return (
    <dl className={classes.changes}>
      {changesToShow(entry).map((change) => (
        <Fragment key={change.field}>
          <dt>{fieldNames[change.field] ?? change.field}</dt>
          <dd>{valuesOf(change)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
