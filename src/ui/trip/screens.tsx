import { t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { slidesOf } from '../../app/trip/cast';
import { tripJourney } from '../../app/trip/current';
import type { TripJourney } from '../../app/trip/journey';
import { chapterOf } from '../../rules/trip/chapter';
import { useKindViews } from '../questions/kind-view';
import { Slides } from '../regions/slides';
import { Ending } from './ending';
import { MapScreen } from './map-screen';
import { RoomStop } from './room-stop';
import { BattleStop, TalkStop } from './stops';
import './trip.css';

export { startTrip as enter } from '../../app/trip/start';

function Scene({ journey: { game } }: { journey: TripJourney }) {
  const { trip, outing, session } = game;
  const slides = slidesOf(trip, outing);
  const [number, title] = [chapterOf(trip.episode ?? 0) + 1, outing.chapter?.title];
  return (
    <Slides
      session={session}
      slides={slides}
      index={Math.min(trip.slide, slides.length - 1)}
      heading={title ? t`Chapter ${number}: ${title}` : shown(outing.course.errand.name)}
      lastWord={trip.stage === 'opening' ? t`Go!` : t`Next`}
      onTurn={(slide) => game.send({ type: 'show-slide', slide })}
      onFinish={() => game.send({ type: 'end-scene' })}
    />
  );
}

function Place({ journey }: { journey: TripJourney }) {
  const { game } = journey;
  const place = journey.place.value;
  if (place.name === 'walking') return <MapScreen journey={journey} />;
  if (place.name === 'battle') return <BattleStop game={game} clock={place.clock} />;
  if (place.name === 'talk') return <TalkStop game={game} round={place.round} />;
  if (place.name === 'room') return <RoomStop game={game} />;
  return place.name === 'ending' ? <Ending game={game} /> : <Scene journey={journey} />;
}

export function Screens() {
  useKindViews();
  const journey = tripJourney.value;
  return (
    journey && (
      <div data-testid="trip" data-place={journey.place.value.name}>
        <Place journey={journey} />
      </div>
    )
  );
}
