import { Alert, Switch, Text } from '@mantine/core';
import { useDisclosure, useSessionStorage } from '@mantine/hooks';
import { TriangleAlert } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { EndTestDocument } from '../../generated/graphql.js';
import { FormDialog } from '../../ui/dialogs.js';
import { useCurrentAgent } from '../current-agent.js';
import { useDraft } from '../draft/use-draft.js';
import { NoModelWarning } from '../no-model.js';
import { TestPanes } from './test-panes.js';
import { useTexts } from './texts.js';

interface Test {
  /** Counts the restarts. The conversation has no id until the first message. */
  round: number;
  id?: string;
  /** The one that answers in that conversation. */
  versionId?: string;
  liveActions: boolean;
}

const FIRST_TEST: Test = { round: 0, liveActions: false };

export default function TestPage(): ReactNode {
  const t = useTexts();
  const agent = useCurrentAgent();
  const end = useChange(EndTestDocument);
  const { versionId } = useDraft();
  // Kept while the member looks at another tab of this page, and comes back to go on.
  const [test, setTest] = useSessionStorage({
    key: `crivo.test.${agent.id}`,
    defaultValue: FIRST_TEST,
    getInitialValueInEffect: false,
  });
  const { round, id, liveActions } = test;
  const [isAsking, question] = useDisclosure();

  function restart(isLive: boolean): void {
    setTest({ round: round + 1, liveActions: isLive });
    question.close();
    if (id) void end.run({ id });
  }

  const isOutdated = id !== undefined && test.versionId !== versionId;
  const restartOutdated = useEffectEvent(() => restart(liveActions));
  useEffect(() => {
    if (isOutdated) restartOutdated();
  }, [isOutdated]);

  return (
    <>
      {agent.kind === 'HOSTED' && (
        <>
          <NoModelWarning />
          <Switch
            label={t.liveActions}
            description={liveActions ? t.liveHint : t.simulatedHint}
            checked={liveActions}
            onChange={() => (id ? question.open() : restart(!liveActions))}
          />
          {isAsking && (
            <FormDialog
              title={t.switchTitle}
              change={end}
              isDangerous
              submitLabel={t.switchAndRestart}
              onSubmit={() => restart(!liveActions)}
              onClose={question.close}
            >
              <Text>{t.switchHint}</Text>
            </FormDialog>
          )}
        </>
      )}
      {agent.kind === 'EXTERNAL' && (
        <Alert color="orange" icon={<TriangleAlert />} title={t.forwarded}>
          {t.forwardedHint}
        </Alert>
      )}
      <TestPanes
        key={round}
        id={isOutdated ? undefined : id}
        liveActions={liveActions}
        onStarted={(started) => setTest({ ...test, id: started, versionId })}
        onRestart={() => restart(liveActions)}
        onGone={() => setTest({ round: round + 1, liveActions })}
      />
    </>
  );
}
