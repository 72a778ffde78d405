import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Journey } from '../../../app/adventure/journey';
import { reducedMotion } from '../../../app/players/preferences';
import { playSound } from '../../../app/sound/sounds';
import { ISLANDS } from '../../../content/islands';
import { progressIn } from '../../../rules/adventure/progress';
import type { Island } from '../../../rules/regions/region';
import { Dialog } from '../../kit/dialog';
import { Sprite } from '../../kit/sprite';
import { RegionPopup } from '../world-map/region-popup';
import { Results, StopButton } from '../world-map/stop-button';
import './sea-chart.css';

const CROSSING_MS = 700;

/** The three islands. Mimi's boat sails to the one that is picked, and then its popup opens. */
export function SeaChart({ journey, onClose }: { journey: Journey; onClose(): void }) {
  const adventure = journey.game.state.value;
  /** The place in `ISLANDS` that the boat lies at, or −1 at the mainland. */
  const berth = useSignal(ISLANDS.findIndex(({ id }) => id === adventure.region));
  const sailingTo = useSignal<Island | null>(null);
  const arrivedAt = useSignal<Island | null>(null);

  useEffect(() => {
    const island = sailingTo.value;
    if (!island) return;
    const arrive = () => ([arrivedAt.value, sailingTo.value] = [island, null]);
    const timer = setTimeout(arrive, CROSSING_MS);
    return () => clearTimeout(timer);
  }, [sailingTo.value]);

  const sail = (island: Island, index: number) => {
    const isThere = berth.value === index || reducedMotion.value;
    berth.value = index;
    if (isThere) arrivedAt.value = island;
    else playSound('whoosh');
    sailingTo.value = isThere ? null : island;
  };

  return (
    <>
      <Dialog title={t`Where shall we sail?`} icon="scenes/ferry" class="sea-chart" onClose={onClose}>
        <div class="sea" style={{ '--berth': berth.value, '--crossing': `${CROSSING_MS}ms` }}>
          {ISLANDS.map((island, index) => (
            <StopButton
              key={island.id}
              stop={{
                testId: `island-${index}`,
                name: island.name,
                picture: island.look.badge,
                badges: <Results {...progressIn(adventure, island.id)} />,
              }}
              onPress={() => sail(island, index)}
            />
          ))}
          <div class="sea-boat">
            <Sprite name="scenes/ferry" class="sea-hull" />
            <Sprite name="shared/mimi" class="sea-mimi" />
          </div>
        </div>
      </Dialog>
      {arrivedAt.value && (
        <RegionPopup journey={journey} region={arrivedAt.value} onClose={() => (arrivedAt.value = null)} />
      )}
    </>
  );
}
