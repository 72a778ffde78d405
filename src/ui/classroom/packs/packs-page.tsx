import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { shown } from '../../../app/language/words';
import { KEPT_DAYS } from '../../../app/classroom/roster';
import { bringBackPack, listPacks, removePack, type PackList } from '../../../app/packs/packs';
import type { Pack } from '../../../rules/quiz/pack';
import { Button } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { Rich } from '../../kit/rich';
import { STORAGE_PROBLEMS } from '../../saves/problems';
import { keptFor } from '../../saves/save-wording';
import { Card } from '../card';
import { Confirm } from './confirm';
import { ImportCard } from './import-card';
import { PackDialog } from './pack-dialog';
import { PackRow } from './pack-row';
import './packs.css';
import { Paged } from './paged';
import { draft } from './work';

export function PacksPage() {
  const list = useSignal<PackList | null>(null);
  const deleting = useSignal<Pack | null>(null);
  const keptAs = useSignal<string | undefined>(undefined);
  const load = async () => void (list.value = await listPacks());
  useEffect(() => void load(), []);
  const { packs = [], deleted = [], unreadable = 0, failure } = list.value ?? {};
  const doomed = deleting.value;

  const closeDraft = (name?: string) => {
    keptAs.value = name;
    draft.value = null;
    void load();
  };
  const change = async (mark: typeof removePack, pack: Pack) => {
    deleting.value = null;
    const refusal = await mark(pack);
    list.value = refusal ? { packs, deleted, unreadable, failure: refusal } : await listPacks();
  };
  const row = (pack: Pack) => <PackRow key={pack.id} pack={pack} onDelete={() => (deleting.value = pack)} />;

  return (
    <>
      <ImportCard />
      {failure && <Notice>{shown(STORAGE_PROBLEMS[failure])}</Notice>}
      {keptAs.value && (
        <Notice>
          <Rich
            text={msg`This pack was changed in another tab, so both versions are kept. The one that you just saved is called “<name/>”.`}
            parts={{ name: <bdi>{keptAs.value}</bdi> }}
          />
        </Notice>
      )}
      {unreadable > 0 && (
        <Notice>{t`Packs that are damaged or from a newer version are kept, but not shown: ${unreadable}.`}</Notice>
      )}
      {packs.length > 0 && (
        <Card icon="shared/book" title={t`Your packs`}>
          <Paged items={packs} testId="pack" show={row} />
        </Card>
      )}
      {deleted.length > 0 && (
        <Card icon="classroom/trash" title={t`Deleted packs`}>
          {deleted.map(({ pack, daysLeft }) => (
            <div class="save-line" key={pack.id}>
              <p>
                <bdi>{pack.name}</bdi>
                <span class="prose quiet">{keptFor(daysLeft)}</span>
              </p>
              <Button
                icon="menu/history"
                testId="undelete-pack"
                onPress={() => void change(bringBackPack, pack)}
              >
                {t`Bring back`}
              </Button>
            </div>
          ))}
        </Card>
      )}
      {draft.value && <PackDialog draft={draft.value} onClose={closeDraft} />}
      {doomed && (
        <Confirm
          title={t`Delete this pack?`}
          confirm={{ label: t`Delete`, testId: 'confirm-delete' }}
          onConfirm={() => void change(removePack, doomed)}
          onClose={() => (deleting.value = null)}
        >
          <Rich
            text={msg`“<name/>” will be gone from this device, and from those that open its class file or backup. You can bring it back for ${KEPT_DAYS} days of use. A run that uses it goes on with the game’s own questions.`}
            parts={{ name: <bdi>{doomed.name}</bdi> }}
          />
        </Confirm>
      )}
    </>
  );
}
