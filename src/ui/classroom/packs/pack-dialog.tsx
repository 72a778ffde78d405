import { msg, plural, t } from '@lingui/core/macro';
import { useMemo } from 'preact/hooks';
import { shown } from '../../../app/language/words';
import type { Draft, Source } from '../../../app/packs/draft';
import { linesNow, newLineId, withRemovedBack } from '../../../app/packs/lines';
import { LONGEST_PACK_NAME, MOST_QUESTIONS } from '../../../rules/quiz/pack';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Notice } from '../../kit/notice';
import { useCarefulClose } from './confirm';
import { LineEditor } from './line-editor';
import { Paged } from './paged';
import { QuestionList, SEARCH_FROM } from './question-list';
import { REMARKS_ON_A_PAGE, SkippedRows, Warnings } from './remarks';
import { useSaving } from './saving';
import { SheetPanel } from './sheet-panel';
import { questionCount } from './sheet-words';
import { TextField } from './text-field';
import { changeDraft, editing } from './work';

/** What concerns the file as a whole. */
function AboutFile({ source }: { source: Source }) {
  const { reading, fault } = source;
  return (
    <>
      <Paged
        items={[...reading.sheets.entries()]}
        class="pack-parts"
        testId="pack-sheet"
        show={([at, sheet]) => <SheetPanel source={source} at={at} sheet={sheet} />}
      />
      {fault && <Notice>{shown(fault)}</Notice>}
      <Paged
        items={reading.warnings.filter(({ question }) => question === undefined)}
        perPage={REMARKS_ON_A_PAGE}
        class="pack-parts"
        testId="file-warning"
        show={({ where, reason }) => <Warnings warnings={[msg`${where}: ${reason}`]} />}
      />
    </>
  );
}

interface Props {
  draft: Draft;
  /** `keptAs` is the edit's name where it was saved beside another tab's. */
  onClose(keptAs?: string): void;
}

/** Previews and edits a pack. Nothing is stored until Save. */
export function PackDialog({ draft, onClose }: Props) {
  const { name, source, read, edits } = draft;
  const { questions, skipped, removed } = useMemo(() => linesNow({ read, edits }), [read, edits]);
  const closing = useCarefulClose(draft.unsaved, () => onClose());
  const saving = useSaving(draft, questions, onClose);
  const edit = (id: string) => (editing.value = { id });
  const waits = questions.length === 0 && Boolean(source?.reading.waiting.length);

  const actions = (
    <>
      {saving.problem && <Notice>{shown(saving.problem)}</Notice>}
      <Button
        icon="menu/plus"
        disabled={questions.length >= MOST_QUESTIONS}
        testId="add-question"
        onPress={() => edit(newLineId())}
      >
        {t`Question`}
      </Button>
      <Button
        icon="menu/check"
        class="bright"
        disabled={source?.stale}
        testId="save-pack"
        onPress={() => void saving.save()}
      >
        {t`Save`}
      </Button>
    </>
  );
  return (
    <>
      <Dialog
        title={waits ? t`Check your sheet` : shown(questionCount(questions.length))}
        icon="shared/book"
        class={`wide pack-dialog ${source || questions.length >= SEARCH_FROM ? 'steady' : ''}`}
        onClose={closing.close}
        actions={actions}
      >
        <TextField
          label={t`Pack name`}
          value={name}
          maxLength={LONGEST_PACK_NAME}
          testId="pack-name"
          onChange={(text) => changeDraft({ name: text })}
        />
        {source && <AboutFile source={source} />}
        <SkippedRows lines={skipped} onMend={edit} />
        <QuestionList lines={questions} onEdit={edit} />
        {removed > 0 && (
          <div class="row middle">
            <span class="prose">{t`${plural(removed, { one: '# question was removed', other: '# questions were removed' })}`}</span>
            <Button
              icon="menu/history"
              testId="unremove-questions"
              onPress={() => changeDraft(withRemovedBack(draft))}
            >
              {t`Bring back`}
            </Button>
          </div>
        )}
      </Dialog>
      {editing.value && (
        <LineEditor draft={draft} open={editing.value} questions={questions} skipped={skipped} />
      )}
      {saving.asking}
      {closing.asking}
    </>
  );
}
