import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { Journey } from '../../../app/adventure/journey';
import { shown } from '../../../app/language/words';
import { CATALOG } from '../../../content/adventure/catalog';
import { WINS_FOR_DOOR } from '../../../rules/adventure/adventure';
import type { Region } from '../../../rules/regions/region';
import { bossResult, hasWonTheStory, isUnlocked, progressIn } from '../../../rules/adventure/progress';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Illustration } from '../../kit/illustration';
import { Sprite } from '../../kit/sprite';
import { Stars } from '../../kit/stars';
import { Toggle } from '../../kit/toggle';

function Locked({ region, onClose }: { region: Region; onClose(): void }) {
  const before = CATALOG.regions[CATALOG.regions.indexOf(region) - 1] ?? region;
  const [boss, place] = [before.boss.name, before.name];
  return (
    <Dialog title={shown(region.name)} icon="shared/lock" onClose={onClose}>
      <div class="region-popup" data-testid="region-locked">
        <Illustration name={region.look.badge} class="region-picture" />
        <p class="prose">{t`Beat ${boss} in ${place} to come here.`}</p>
      </div>
    </Dialog>
  );
}

export function RegionPopup({
  journey,
  region,
  onClose,
}: {
  journey: Journey;
  region: Region;
  onClose(): void;
}) {
  const adventure = journey.game.state.value;
  const { normal, hard } = progressIn(adventure, region.id);
  const hardMode = useSignal(adventure.region === region.id && adventure.hardMode);
  const run = hardMode.value ? hard : normal;
  const result = bossResult(run);
  const [boss, wins] = [region.boss.name, Math.min(run.wins, WINS_FOR_DOOR)];

  if (!isUnlocked(adventure, region.id, CATALOG)) return <Locked region={region} onClose={onClose} />;
  const endsHere = region === CATALOG.regions.at(-1) && hasWonTheStory(adventure, CATALOG);
  const actions = (
    <>
      {endsHere && (
        <Button icon="shared/mimi-cheer" testId="see-ending" onPress={() => journey.tell('ending')}>
          {t`See the ending`}
        </Button>
      )}
      <Button
        icon="menu/play"
        main
        testId="enter-region"
        onPress={() => journey.enterRegion(region.id, hardMode.value)}
      >
        {t`Enter`}
      </Button>
    </>
  );
  return (
    <Dialog title={shown(region.name)} icon="menu/map" onClose={onClose} actions={actions}>
      <div class="region-popup">
        <Illustration name={region.look.badge} class="region-picture" />
        <div class="stack">
          <p>{shown(region.topic)}</p>
          <Stars count={run.stars} />
          {result === 'skipped' && (
            <p class="prose" data-testid="boss-skipped">
              <Sprite name="menu/skip" /> {t`You skipped ${boss}. Play here to earn stars!`}
            </p>
          )}
          <p class="prose">
            <Sprite name={result === 'beaten' ? 'menu/check' : 'shared/door'} />{' '}
            {result === 'beaten'
              ? t`${boss} is beaten!`
              : t`${wins} of ${WINS_FOR_DOOR} wins to open the door`}
          </p>
        </div>
      </div>
      {normal.bossBeaten && (
        <Toggle
          icon="shared/sword"
          label={
            journey.game.context.pace === 'no-timer'
              ? t`Hard Mode: harder questions`
              : t`Hard Mode: harder questions, less time`
          }
          testId="hard-mode"
          on={hardMode.value}
          onChange={(on) => (hardMode.value = on)}
        />
      )}
    </Dialog>
  );
}
