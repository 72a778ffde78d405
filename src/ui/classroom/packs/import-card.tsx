import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import {
  giveTemplate,
  newPack,
  readImport,
  type AmbiguousKey,
  type Import,
  type Keys,
} from '../../../app/classroom/pack-files';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Notice } from '../../kit/notice';
import { Card } from '../card';
import { useCarefulClose } from './confirm';
import { KeysDialog } from './keys-dialog';
import type { Draft } from './pack-dialog';
import { TextField } from './text-field';

function PasteDialog({
  fault,
  onRead,
  onClose,
}: {
  fault: string;
  onRead(text: string): void;
  onClose(): void;
}) {
  const text = useSignal('');
  const empty = text.value.trim() === '';
  const { close, asking } = useCarefulClose(!empty, onClose);
  const actions = (
    <>
      {fault && <Notice>{fault}</Notice>}
      <Button
        icon="menu/next"
        class="bright"
        disabled={empty}
        testId="read-pasted"
        onPress={() => onRead(text.value)}
      >
        Preview
      </Button>
    </>
  );
  return (
    <>
      <Dialog
        title="Paste cells"
        icon="menu/pencil"
        class="wide pack-dialog"
        onClose={close}
        actions={actions}
      >
        <TextField
          label="Copy your cells with their header row, such as Question, Answer A, Answer B, Correct."
          rows={7}
          value={text.value}
          testId="pasted-cells"
          onChange={(pasted) => (text.value = pasted)}
        />
      </Dialog>
      {asking}
    </>
  );
}

/** Turns a file or pasted cells into a draft, asking about ambiguous keys on the way. */
export function ImportCard({ onDraft }: { onDraft(draft: Draft): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const pasting = useSignal(false);
  const working = useSignal(false);
  const fault = useSignal('');
  const unsure = useSignal<{ from: Import; ambiguous: AmbiguousKey[] } | null>(null);
  const asked = unsure.value;

  const read = async (from: Import, keys?: Keys) => {
    if (working.value) return;
    [working.value, fault.value] = [true, ''];
    const reading = await readImport(from, keys);
    [working.value, unsure.value] = [false, null];
    if ('fault' in reading) return void (fault.value = reading.fault);
    const { questions, skipped, warnings, ambiguous } = reading;
    if (ambiguous.length > 0) return void (unsure.value = { from, ambiguous });
    pasting.value = false;
    onDraft({ pack: newPack(from, questions), unsaved: true, skipped, warnings });
  };
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = '';
    if (file) void read(file);
  };
  const showPaste = (shown: boolean) => ([pasting.value, fault.value] = [shown, '']);

  return (
    <Card icon="menu/plus" title="Add a pack">
      <p class="prose">
        Bring your own questions to Learning Mode, from a spreadsheet, Kahoot, Blooket, Gimkit, Quizizz or
        Moodle.
      </p>
      <div class="row pack-ways">
        <Button icon="menu/restore" class="bright" testId="open-pack" onPress={() => picker.current?.click()}>
          {working.value ? 'Reading…' : 'Open a file'}
        </Button>
        <Button icon="menu/pencil" testId="paste-pack" onPress={() => showPaste(true)}>
          Paste cells
        </Button>
        <Button icon="menu/backup" testId="pack-template" onPress={giveTemplate}>
          Get the template
        </Button>
      </div>
      {/* No `accept`: a file is told by what it holds, and iOS would gray out good ones. */}
      <input
        ref={picker}
        type="file"
        hidden
        data-testid="pack-file"
        onChange={(event) => open(event.currentTarget)}
      />
      {fault.value && !pasting.value && <Notice>{fault.value}</Notice>}
      {pasting.value && (
        <PasteDialog
          fault={fault.value}
          onRead={(text) => void read(text)}
          onClose={() => showPaste(false)}
        />
      )}
      {asked && (
        <KeysDialog
          ambiguous={asked.ambiguous}
          onDone={(keys) => void read(asked.from, keys)}
          onClose={() => (unsure.value = null)}
        />
      )}
    </Card>
  );
}
