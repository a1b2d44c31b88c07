import { Button, Group, Modal, Stack, Text, type ModalProps } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { CHANGED_MEANWHILE } from '../api/overwriting.js';
import type { ChangeState } from '../api/use-change.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { defineTexts } from '../i18n/define-texts.js';
import { Form, Problems } from './form.js';
import { useIsOnTop } from './use-is-on-top.js';
import { useUnsaved, type AtStake } from './use-unsaved.js';

const useTexts = defineTexts({
  question: [
    'Se você sair agora, perde o que alterou.',
    'If you leave now, you lose what you changed.',
  ],
  stay: ['Continuar editando', 'Keep editing'],
  leave: ['Sair sem salvar', 'Leave without saving'],
});

const useSecretTexts = defineTexts({
  title: ['Você já copiou?', 'Have you copied it?'],
  question: [
    'Isto só é mostrado uma vez. Se você sair sem copiar, terá de gerar outro.',
    'This is shown only once. If you leave without copying it, you will have to make another.',
  ],
  stay: ['Voltar e copiar', 'Go back and copy'],
  leave: ['Já copiei', 'I have copied it'],
});

interface DialogProps extends Pick<
  ModalProps,
  'size' | 'closeOnClickOutside' | 'closeOnEscape' | 'onInput' | 'onClick'
> {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Open for as long as it is rendered, so that each opening starts with fresh state. While a later
 * one is open it waits out of sight, with all that it holds.
 */
export function Dialog({ size = 'md', closeOnEscape = true, ...props }: DialogProps): ReactNode {
  const common = useCommonTexts();
  const isPhone = useMediaQuery('(max-width: 48em)', false, { getInitialValueInEffect: false });
  const isOnTop = useIsOnTop();
  useFocusRestored();
  return (
    <Modal
      opened
      size={size}
      padding="lg"
      fullScreen={isPhone && size !== 'md'}
      closeButtonProps={{ 'aria-label': common.close }}
      closeOnEscape={closeOnEscape && isOnTop}
      style={{ visibility: isOnTop ? undefined : 'hidden' }}
      {...props}
    />
  );
}

interface LeaveQuestionProps {
  atStake: AtStake;
  onStay: () => void;
  onLeave: () => void;
}

export function LeaveQuestion({ atStake, onStay, onLeave }: LeaveQuestionProps): ReactNode {
  const texts = {
    work: { ...useTexts(), title: useCommonTexts().unsaved },
    secret: useSecretTexts(),
  };
  const t = texts[atStake];
  return (
    <Dialog title={t.title} onClose={onStay}>
      <Stack>
        <Text>{t.question}</Text>
        <Group justify="flex-end" gap="xs">
          <Button variant="default" data-autofocus onClick={onStay}>
            {t.stay}
          </Button>
          <Button color="red" onClick={onLeave}>
            {t.leave}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}

interface Closing {
  /** Closes, after a question if there is unsaved work. */
  ask: () => void;
  close: () => void;
  /** To be rendered beside the dialog. */
  question: ReactNode;
}

/** For a dialog that holds work. Leaving its page asks too. */
export function useClosing(
  isDirty: boolean,
  onClose: () => void,
  atStake: AtStake = 'work',
): Closing {
  const giveUp = useUnsaved(isDirty, atStake);
  const [isAsking, setAsking] = useState(false);
  function close(): void {
    // Closing may change the address, which would ask again.
    giveUp();
    setAsking(false);
    onClose();
  }
  return {
    ask: isDirty ? () => setAsking(true) : close,
    close,
    question: isAsking && (
      <LeaveQuestion atStake={atStake} onStay={() => setAsking(false)} onLeave={close} />
    ),
  };
}

interface FormDialogProps extends Pick<DialogProps, 'title' | 'size' | 'onClose' | 'children'> {
  /** The change that it makes, with `isForm`. */
  change: ChangeState;
  /** The fields that show their own problem. */
  fields?: string[];
  /** What it sends is a JSON file, whose keys name a problem's place. */
  isFile?: boolean;
  submitLabel?: string;
  /** For what cannot be undone. */
  isDangerous?: boolean;
  /** There is nothing to submit yet. */
  isDisabled?: boolean;
  /** Whether closing would lose work. Unless given: once a field is touched, but not in a confirmation. */
  isDirty?: boolean;
  /** Adds a second way to submit, for which `onSubmit` gets true. */
  otherSubmitLabel?: string;
  onSubmit: (isOther: boolean) => unknown;
}

/** A form in a dialog. With only a sentence inside, it is a confirmation. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { change, fields, submitLabel, isDangerous, isDisabled, onSubmit, children } = props;
  const common = useCommonTexts();
  const [isTouched, setTouched] = useState(false);
  const [isSubmitting, setSubmitting] = useState(false);
  const isDirty = props.isDirty ?? (isTouched && !isDangerous);
  // A save may go on to another page, and that loses nothing.
  const closing = useClosing(isDirty && !isSubmitting, props.onClose);
  const overwrites = change.problems.includes(CHANGED_MEANWHILE);
  const buttons = useRef<HTMLDivElement>(null);
  const isRefused = change.problems.length > 0;
  // In a long form, the field that was refused may be far above the button.
  useEffect(() => {
    const error = buttons.current?.closest('form')?.querySelector('.mantine-InputWrapper-error');
    if (isRefused) error?.scrollIntoView({ block: 'center' });
  }, [isRefused]);

  async function submit(isOther = false): Promise<void> {
    setSubmitting(true);
    try {
      await onSubmit(isOther);
    } finally {
      setSubmitting(false);
    }
  }

  return (
    <>
      <Dialog
        title={props.title}
        size={props.size}
        closeOnClickOutside={false}
        onInput={() => setTouched(true)}
        // Picking an option raises no input event.
        onClick={({ target }) => (target as Element).closest('[role=option]') && setTouched(true)}
        onClose={closing.ask}
      >
        <Form onSubmit={submit}>
          {children}
          <Problems of={change} except={fields} isFile={props.isFile} />
          <Group ref={buttons} justify="flex-end" gap="xs" mt="xs">
            {/* Cancel says what it does, so only a long form asks again. */}
            <Button variant="default" onClick={props.size === 'xl' ? closing.ask : closing.close}>
              {common.cancel}
            </Button>
            {props.otherSubmitLabel && (
              <Button variant="default" onClick={() => void submit(true)}>
                {props.otherSubmitLabel}
              </Button>
            )}
            <Button
              type="submit"
              color={isDangerous || overwrites ? 'red' : undefined}
              loading={change.isBusy}
              disabled={isDisabled}
            >
              {overwrites ? common.overwrite : (submitLabel ?? common.save)}
            </Button>
          </Group>
        </Form>
      </Dialog>
      {closing.question}
    </>
  );
}

/** Mantine gives the focus back when `opened` turns false, which an unmounted dialog never sees. */
function useFocusRestored(): void {
  const [opener] = useState(document.activeElement);
  useEffect(() => {
    const focus = (): void => (opener as HTMLElement | null)?.focus();
    return () => {
      focus();
      // An opener in the dialog below takes the focus only once that is shown again.
      if (document.activeElement === document.body) requestAnimationFrame(focus);
    };
  }, [opener]);
}
