import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { exportPack } from '../../../app/classroom/pack-files';
import { listPacks, removePack, type PackList } from '../../../app/packs';
import type { Pack } from '../../../rules/quiz/pack';
import { Button } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { STORAGE_PROBLEMS } from '../../saves/problems';
import { counted, dateAndTime } from '../../wording';
import { Card } from '../card';
import { Confirm } from './confirm';
import { ImportCard } from './import-card';
import { PackDialog } from './pack-dialog';
import './packs.css';
import { Paged } from './paged';
import { draft, type Draft } from './work';

export function PacksPage() {
  const list = useSignal<PackList | null>(null);
  const deleting = useSignal<Pack | null>(null);
  const load = async () => void (list.value = await listPacks());
  useEffect(() => void load(), []);
  const { packs = [], unreadable = 0, failure } = list.value ?? {};
  const doomed = deleting.value;

  const edit = (next: Draft) => (draft.value = next);
  const closeDraft = () => {
    draft.value = null;
    void load();
  };
  const remove = async (pack: Pack) => {
    deleting.value = null;
    const refusal = await removePack(pack);
    list.value = refusal ? { packs, unreadable, failure: refusal } : await listPacks();
  };
  const row = (pack: Pack) => (
    <>
      <div class="pack-summary pack-title">
        <h3>
          <bdi>{pack.name}</bdi>
        </h3>
        <p class="prose quiet">
          {counted(pack.questions.length, 'question')}, saved {dateAndTime(pack.changedAt)}
        </p>
      </div>
      <Button icon="menu/pencil" testId="edit-pack" onPress={() => edit({ pack, unsaved: false })}>
        Edit
      </Button>
      <Button icon="menu/backup" testId="export-pack" onPress={() => exportPack(pack)}>
        CSV
      </Button>
      <Button
        icon="classroom/trash"
        label={`Delete ${pack.name}`}
        testId="delete-pack"
        onPress={() => (deleting.value = pack)}
      />
    </>
  );

  return (
    <>
      <ImportCard onDraft={edit} />
      {failure && <Notice>{STORAGE_PROBLEMS[failure]}</Notice>}
      {unreadable > 0 && (
        <Notice>Not shown, but kept: {counted(unreadable, 'pack')}, damaged or from a newer version.</Notice>
      )}
      {packs.length > 0 && (
        <Card icon="shared/book" title="Your packs">
          <Paged items={packs} testId="pack" show={row} />
        </Card>
      )}
      {draft.value && <PackDialog draft={draft.value} onChange={edit} onClose={closeDraft} />}
      {doomed && (
        <Confirm
          title="Delete this pack?"
          verb="Delete"
          onConfirm={() => void remove(doomed)}
          onClose={() => (deleting.value = null)}
        >
          “<bdi>{doomed.name}</bdi>” will be gone from this device. A run that uses it goes on with the game’s
          own questions.
        </Confirm>
      )}
    </>
  );
}
