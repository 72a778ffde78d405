import { useSignalEffect } from '@preact/signals';
import type { Journey } from '../../app/adventure/journey';
import { onceWalking } from '../../app/adventure/start';
import { lazyViews } from '../kit/lazy-views';
import { Cutscene } from './cutscene';
import { ExploreScreen } from './explore/explore-screen';
import { WorldMap } from './world-map/world-map';

const BattleViews = lazyViews(() => import('./adventure-battle'));

export function AdventureScreens({ journey }: { journey: Journey }) {
  useSignalEffect(() => onceWalking(BattleViews.fetch));
  const place = journey.place.value;
  if (place.screen === 'cutscene')
    return <Cutscene journey={journey} story={place.story} slides={place.slides} />;
  if (place.screen === 'explore') return <ExploreScreen journey={journey} walk={place.walk} />;
  if (place.screen === 'battle')
    return (
      <BattleViews>
        {({ AdventureBattle }) => <AdventureBattle game={journey.game} clock={place.clock} />}
      </BattleViews>
    );
  return <WorldMap journey={journey} />;
}
