import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Journey } from '../../../app/adventure/journey';
import { screen } from '../../../app/navigation/navigation';
import { MapWalk } from '../../../app/walking/map-walk';
import { CATALOG } from '../../../content/adventure/catalog';
import { WORLD_DRAWING, WORLD_PROPS } from '../../../content/adventure/world-map';
import { CASTLE } from '../../../games/castle';
import { ARCADE, LEARNING } from '../../../games/defense';
import { portrait } from '../../../platform/page';
import type { Region } from '../../../rules/regions/region';
import { isUnlocked, progressIn, regionToPlay } from '../../../rules/adventure/progress';
import { readOverworld } from '../../../rules/walking/overworld';
import { centerOf, distance, TILE } from '../../../rules/walking/tile-map';
import { GameTiles, testIdOf } from '../../games/game-tiles';
import { openGame } from '../../games/open-game';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { useBack } from '../../kit/hooks';
import { lazyViews } from '../../kit/lazy-views';
import { ReadMenu } from '../../kit/read-aloud';
import { TopBar } from '../../kit/top-bar';
import { PlayerChip } from '../../title/player-chip';
import { StatsAndSettings } from '../../title/stats-and-settings';
import { TravelTicket } from '../../travel/travel-ticket';
import { useKeys } from '../../walking/use-keys';
import { Island, ISLAND_PICTURES, placeOf } from './island';
import { RegionPopup } from './region-popup';
import { Results, StopButton, type StopLook } from './stop-button';
import './world-map.css';

const BestiaryViews = lazyViews(() => import('../bestiary'));
const SeaViews = lazyViews(() => import('../sea-chart/sea-chart'));

/** Space or Enter opens a stop from this close. */
const NEAR = 2.5 * TILE;

const [CASTLE_PICTURE, DEFENSE_PICTURE, BOAT_PICTURE] = ['scenes/castle', 'scenes/defense', 'scenes/ferry'];
export const WORLD_MAP_PICTURES = [
  ...ISLAND_PICTURES,
  ...CATALOG.regions.map(({ look }) => look.badge),
  CASTLE_PICTURE,
  DEFENSE_PICTURE,
  BOAT_PICTURE,
];

interface Stop extends StopLook {
  /** Its character in the map's drawing. */
  mark: string;
  open(): void;
}

export function WorldMap({ journey }: { journey: Journey }) {
  const { game } = journey;
  const { session, state } = game;
  const overlay = useSignal<Region | 'defense' | 'bestiary' | 'sea' | null>(null);
  const close = () => (overlay.value = null);
  const toTitle = () => (screen.value = 'title');

  const regions = CATALOG.regions.map((region, index): Stop => {
    return {
      mark: String(index),
      testId: `region-${index}`,
      name: region.name,
      picture: region.look.badge,
      locked: !isUnlocked(state.value, region.id, CATALOG),
      main: !game.onIsland && region === regionToPlay(state.value, CATALOG),
      badges: <Results {...progressIn(state.value, region.id)} />,
      open: () => (overlay.value = region),
    };
  });

  const stops: Stop[] = [
    ...regions,
    {
      mark: 'B',
      testId: 'boat',
      name: msg`Islands`,
      picture: BOAT_PICTURE,
      main: game.onIsland,
      open: () => (overlay.value = 'sea'),
    },
    {
      mark: 'C',
      testId: testIdOf(CASTLE),
      name: CASTLE.name,
      picture: CASTLE_PICTURE,
      open: () => openGame(CASTLE, session),
    },
    {
      mark: 'D',
      testId: 'village-defense',
      name: msg`Village Defense`,
      picture: DEFENSE_PICTURE,
      open: () => (overlay.value = 'defense'),
    },
  ];

  const walk = useMemo(() => {
    const map = readOverworld(WORLD_DRAWING, WORLD_PROPS, portrait.value);
    const here = game.onIsland ? 'B' : String(CATALOG.regions.indexOf(game.region));
    return new MapWalk(map, map.stops.get(here) ?? 0);
  }, [portrait.value]);
  const tileOf = ({ mark }: Stop) => walk.map.stops.get(mark) ?? 0;
  const isNear = (stop: Stop) =>
    distance(centerOf(walk.map, tileOf(stop)), centerOf(walk.map, walk.tile.value)) <= NEAR;
  useEffect(() => () => walk.stop(), [walk]);
  useKeys({ steer: (direction) => walk.steer(direction), act: () => stops.find(isNear)?.open() });
  useBack(toTitle);

  const start = (
    <>
      <Button icon="menu/back" label={t`Back to the title`} testId="back" onPress={toTitle} />
      <PlayerChip session={session} />
    </>
  );
  return (
    <div class="screen world-map">
      <h1 class="unseen">{t`World map`}</h1>
      <TopBar start={start}>
        <Button
          icon="shared/book"
          label={t`Bestiary`}
          testId="open-bestiary"
          onPress={() => (overlay.value = 'bestiary')}
        />
        <StatsAndSettings session={session} />
        <ReadMenu />
      </TopBar>
      <Island walk={walk}>
        {stops.map((stop) => (
          <StopButton
            key={stop.mark}
            stop={stop}
            place={placeOf(walk.map, tileOf(stop))}
            onPress={() => (stop.locked ? stop.open() : walk.goTo(tileOf(stop), stop.open))}
          />
        ))}
      </Island>
      <TravelTicket session={session} />
      {overlay.value === 'defense' && (
        <Dialog title={t`Village Defense`} icon={DEFENSE_PICTURE} onClose={close}>
          <GameTiles games={[ARCADE, LEARNING]} session={session} />
        </Dialog>
      )}
      {overlay.value === 'bestiary' && (
        <BestiaryViews>{({ Bestiary }) => <Bestiary game={game} onClose={close} />}</BestiaryViews>
      )}
      {overlay.value === 'sea' && (
        <SeaViews>{({ SeaChart }) => <SeaChart journey={journey} onClose={close} />}</SeaViews>
      )}
      {overlay.value && typeof overlay.value === 'object' && (
        <RegionPopup journey={journey} region={overlay.value} onClose={close} />
      )}
    </div>
  );
}
