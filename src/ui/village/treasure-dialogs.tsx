import { t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { rewardsIn } from '../../app/rewards/rewards';
import { REGIONS } from '../../content/islands';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import type { PanelProps } from './panels';

export function KeepsakesDialog({ visit: { keepsakes }, onClose }: PanelProps) {
  return (
    <Dialog
      title={t`Keepsakes`}
      icon="village/cabinet"
      class={keepsakes.length > 0 ? 'shelves' : ''}
      onClose={onClose}
    >
      <p class="prose">{t`Each chapter of the trips ends with a keepsake. They all have a place here.`}</p>
      {keepsakes.length > 0 && (
        <ul class="thing-cards">
          {keepsakes.map(({ id, name, sprite }) => (
            <li key={id} class="thing-card" data-testid="keepsake">
              <Sprite name={sprite} class="thing-picture" />
              <p>{shown(name)}</p>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

export function TrophiesDialog({ session, onClose }: PanelProps) {
  const { beaten } = rewardsIn(session);
  return (
    <Dialog title={t`Trophies`} icon="shared/trophy" class="shelves" onClose={onClose}>
      <p class="prose">{t`Beat a boss, and its golden statue stands here.`}</p>
      <ul class="thing-cards">
        {REGIONS.map(({ id, name, boss }) => {
          const isWon = beaten.has(boss.id);
          return (
            <li key={id} class="thing-card" data-testid="trophy" data-won={isWon}>
              <Sprite name={isWon ? boss.sprite : 'village/pedestal'} class="thing-picture" />
              <p>{isWon ? shown(boss.name) : t`Not won yet`}</p>
              <p class="quiet">{shown(name)}</p>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
