import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';

interface Props {
  title: string;
  /** The word on the button that cannot be undone. */
  verb: string;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Confirm({ title, verb, onConfirm, onClose, children }: Props) {
  const actions = (
    <>
      <Button icon="menu/back" main testId="keep" onPress={onClose}>
        Keep it
      </Button>
      <Button icon="classroom/trash" testId={`confirm-${verb.toLowerCase()}`} onPress={onConfirm}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} icon="menu/warning" onClose={onClose} actions={actions}>
      <p class="prose">{children}</p>
    </Dialog>
  );
}

/** Closing a dialog asks first while there is `unsaved` work. Show `asking` beside the dialog. */
export function useCarefulClose(unsaved: boolean, onClose: () => void) {
  const open = useSignal(false);
  return {
    close: () => (unsaved ? void (open.value = true) : onClose()),
    asking: open.value && (
      <Confirm
        title="Discard your work?"
        verb="Discard"
        onConfirm={onClose}
        onClose={() => (open.value = false)}
      >
        What you did here is not saved yet.
      </Confirm>
    ),
  };
}
