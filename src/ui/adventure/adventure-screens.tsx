import { journey } from '../../app/adventure/start';
import { Sprite } from '../kit/sprite';
import { BattleScreen } from './battle/battle-screen';
import { Cutscene } from './cutscene';
import { ExploreScreen } from './explore/explore-screen';
import { WorldMap } from './world-map';

export function AdventureScreens({ waiting }: { waiting: boolean }) {
  const playing = journey.value;
  if (!playing) return null;
  const place = playing.place.value;
  return (
    <>
      {place.screen === 'world-map' && <WorldMap journey={playing} />}
      {place.screen === 'cutscene' && <Cutscene slides={place.slides} onFinish={place.finish} />}
      {place.screen === 'explore' && <ExploreScreen journey={playing} walk={place.walk} />}
      {place.screen === 'battle' && <BattleScreen game={playing.game} turn={place.turn} />}
      {waiting && (
        <div class="screen loading">
          <Sprite name="shared/mimi-side-1" label="Loading" class="loading-mimi" />
        </div>
      )}
    </>
  );
}
