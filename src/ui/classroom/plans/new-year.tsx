import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { KEPT_DAYS } from '../../../app/classroom/roster';
import { shown } from '../../../app/language/words';
import { clearClass, moveClassUp, nextGrade } from '../../../app/plans/plans';
import { gradeName } from '../../../rules/questions/grade-names';
import { GRADES } from '../../../rules/questions/skill';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Options } from '../../kit/options';
import { toast } from '../../kit/toast';
import { MakeBackup } from '../../saves/make-backup';
import { useChange } from '../roster/use-change';
import type { Owner } from './owners';

const children = (count: number) => t`${plural(count, { one: '# child', other: '# children' })}`;

function Moves({ owner }: { owner: Owner }) {
  return (
    <ul class="prose" data-testid="grade-moves">
      {GRADES.map((grade) => {
        const count = owner.children.filter((child) => child.grade === grade).length;
        const [who, name] = [children(count), shown(gradeName(nextGrade(grade) ?? grade))];
        return count > 0 && <li key={grade}>{t`${name} next year: ${who}`}</li>;
      })}
    </ul>
  );
}

export function NewYearDialog({ owner, onClose }: { owner: Owner; onClose(): void }) {
  const way = useSignal<'up' | 'archive'>('up');
  const archived = useSignal(false);
  const { make, notice } = useChange(() => {
    onClose();
    toast('menu/check', t`The new year is ready.`);
  });
  const who = children(owner.children.length);
  const action =
    way.value === 'up' ? (
      <Button
        key="up"
        icon="shared/sprout"
        testId="confirm-move-up"
        onPress={() => make(() => moveClassUp(owner.id))}
      >
        {t`Move up a grade`}
      </Button>
    ) : (
      <Button
        key="clear"
        icon="classroom/trash"
        disabled={!archived.value}
        testId="confirm-clear"
        onPress={() => make(() => clearClass(owner.id))}
      >
        {t`Delete ${who}`}
      </Button>
    );
  return (
    <Dialog
      title={t`New year`}
      icon="shared/sprout"
      class="wide plan-dialog"
      onClose={onClose}
      actions={action}
    >
      {notice}
      <Options
        legend={t`Whom will you teach?`}
        options={[
          { value: 'up' as const, testId: 'year-same-class', content: t`The same children` },
          { value: 'archive' as const, testId: 'year-new-class', content: t`A new class` },
        ]}
        chosen={way.value}
        onChoose={(chosen) => (way.value = chosen)}
      />
      {way.value === 'up' ? (
        <>
          <Moves owner={owner} />
          <p class="prose">{t`Children keep their games, villages, answers and groups. This year’s plans go under Saved work.`}</p>
        </>
      ) : (
        <ol class="prose stack plan-steps">
          <li>{t`Bring in every tablet’s work first. The archive holds only what is on this device.`}</li>
          <li class="stack">
            {t`Make the archive. It is a backup, which opens on any device that has not deleted the class.`}
            <MakeBackup
              main={!archived.value}
              onMade={({ outcome }) => (archived.value = outcome === 'made')}
            />
          </li>
          <li>{t`Delete the children. Your plans go under Saved work, and your packs stay. Each tablet is cleared when it gets the next hand-out or class file. For ${KEPT_DAYS} days of use, the roster can bring a child back.`}</li>
        </ol>
      )}
    </Dialog>
  );
}
