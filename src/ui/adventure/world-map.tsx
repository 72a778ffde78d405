import { useSignal } from '@preact/signals';
import type { Journey } from '../../app/adventure/journey';
import { screen } from '../../app/navigation';
import { CATALOG } from '../../content/adventure/catalog';
import type { Region } from '../../rules/adventure/catalog';
import { progressIn } from '../../rules/adventure/progress';
import { Button } from '../kit/button';
import { useBack, useFocus } from '../kit/hooks';
import { Sprite } from '../kit/sprite';
import { Stars } from '../kit/stars';
import { TopBar } from '../kit/top-bar';
import { SettingsDialog } from '../settings/settings-dialog';
import { PlayerChip } from '../title/player-chip';
import { RegionPopup } from './region-popup';
import { StatsDialog } from './stats-dialog';
import './world-map.css';

export function WorldMap({ journey }: { journey: Journey }) {
  const { session, state } = journey.game;
  const overlay = useSignal<Region | 'stats' | 'settings' | null>(null);
  const close = () => (overlay.value = null);
  const toTitle = () => (screen.value = 'title');
  const focused = useFocus<HTMLButtonElement>();
  useBack(toTitle);

  const start = (
    <>
      <Button icon="menu/back" label="Back to the title" testId="back" onPress={toTitle} />
      <PlayerChip session={session} />
    </>
  );
  return (
    <div class="screen world-map">
      <h1 class="unseen">World map</h1>
      <TopBar start={start}>
        <Button
          icon="menu/stats"
          label="Stats"
          testId="open-stats"
          onPress={() => (overlay.value = 'stats')}
        />
        <Button
          icon="menu/gear"
          label="Settings"
          testId="open-settings"
          onPress={() => (overlay.value = 'settings')}
        />
      </TopBar>
      <div class="island">
        <Sprite name="scenes/world-map" class="island-picture" />
        {CATALOG.regions.map((region, index) => {
          const { normal, hard } = progressIn(state.value, region.id);
          return (
            <button
              key={region.id}
              ref={focused}
              type="button"
              class="node"
              data-testid={`region-${index}`}
              onClick={() => (overlay.value = region)}
            >
              <Sprite name={region.look.badge} class="node-picture" />
              <Sprite name="shared/mimi" class="node-mimi" />
              <span class="node-label button">
                <span>{region.name}</span>
                <Stars count={normal.stars} />
                {hard.bossBeaten && <Sprite name="shared/sword" label="Hard Mode won" />}
              </span>
            </button>
          );
        })}
      </div>
      {overlay.value === 'stats' && <StatsDialog session={session} onClose={close} />}
      {overlay.value === 'settings' && <SettingsDialog session={session} onClose={close} />}
      {overlay.value && typeof overlay.value === 'object' && (
        <RegionPopup journey={journey} region={overlay.value} onClose={close} />
      )}
    </div>
  );
}
