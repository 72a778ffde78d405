import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Journey } from '../../../app/adventure/journey';
import { shown } from '../../../app/language/words';
import { screen } from '../../../app/navigation/navigation';
import { MapWalk } from '../../../app/walking/map-walk';
import { CATALOG } from '../../../content/adventure/catalog';
import { WORLD_DRAWING, WORLD_PROPS } from '../../../content/adventure/world-map';
import { CASTLE } from '../../../games/castle';
import { ARCADE, LEARNING } from '../../../games/defense';
import { portrait } from '../../../platform/page';
import type { Region } from '../../../rules/regions/region';
import { bossResult, isUnlocked, progressIn, regionToPlay } from '../../../rules/adventure/progress';
import { readOverworld } from '../../../rules/walking/overworld';
import { centerOf, distance, TILE } from '../../../rules/walking/tile-map';
import type { Message } from '../../../rules/words/text';
import { GameTiles, testIdOf } from '../../games/game-tiles';
import { openGame } from '../../games/open-game';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { useBack, useFocus } from '../../kit/hooks';
import { Illustration } from '../../kit/illustration';
import { lazyViews } from '../../kit/lazy-views';
import { ReadMenu } from '../../kit/read-aloud';
import { Sprite } from '../../kit/sprite';
import { Stars } from '../../kit/stars';
import { TopBar } from '../../kit/top-bar';
import { PlayerChip } from '../../title/player-chip';
import { StatsAndSettings } from '../../title/stats-and-settings';
import { TravelTicket } from '../../travel/travel-ticket';
import { useKeys } from '../../walking/use-keys';
import { Island, ISLAND_PICTURES, placeOf } from './island';
import { RegionPopup } from './region-popup';
import './world-map.css';

const BestiaryViews = lazyViews(() => import('../bestiary'));

/** Space or Enter opens a stop from this close. */
const NEAR = 2.5 * TILE;

const [CASTLE_PICTURE, DEFENSE_PICTURE] = ['scenes/castle', 'scenes/defense'];
export const WORLD_MAP_PICTURES = [
  ...ISLAND_PICTURES,
  ...CATALOG.regions.map(({ look }) => look.badge),
  CASTLE_PICTURE,
  DEFENSE_PICTURE,
];

interface Stop {
  /** Its character in the map's drawing. */
  mark: string;
  testId: string;
  name: Message;
  picture: string;
  badges?: ComponentChildren;
  locked?: boolean;
  /** The one that the story leads to next. */
  main?: boolean;
  open(): void;
}

function StopButton({ stop, walk }: { stop: Stop; walk: MapWalk }) {
  const tile = walk.map.stops.get(stop.mark) ?? 0;
  return (
    <button
      ref={useFocus<HTMLButtonElement>(Boolean(stop.main))}
      type="button"
      class={`stop ${stop.locked ? 'locked' : ''} ${stop.main ? 'next' : ''}`}
      style={placeOf(walk.map, tile)}
      data-testid={stop.testId}
      onClick={() => (stop.locked ? stop.open() : walk.goTo(tile, stop.open))}
    >
      <Illustration name={stop.picture} class="stop-picture" />
      <span class="stop-name">{shown(stop.name)}</span>
      <span class="stop-badges">
        {stop.locked ? <Sprite name="shared/lock" label={t`Locked`} /> : stop.badges}
      </span>
    </button>
  );
}

export function WorldMap({ journey }: { journey: Journey }) {
  const { session, state } = journey.game;
  const overlay = useSignal<Region | 'defense' | 'bestiary' | null>(null);
  const close = () => (overlay.value = null);
  const toTitle = () => (screen.value = 'title');

  const regions = CATALOG.regions.map((region, index): Stop => {
    const { normal, hard } = progressIn(state.value, region.id);
    return {
      mark: String(index),
      testId: `region-${index}`,
      name: region.name,
      picture: region.look.badge,
      locked: !isUnlocked(state.value, region.id, CATALOG),
      main: region === regionToPlay(state.value, CATALOG),
      badges: (
        <>
          {bossResult(normal) === 'skipped' ? (
            <span class="stop-skipped">{t({ message: 'Skipped', context: 'a region' })}</span>
          ) : (
            <Stars count={normal.stars} />
          )}
          {hard.bossBeaten && <Sprite name="shared/sword" label={t`Hard Mode won`} />}
        </>
      ),
      open: () => (overlay.value = region),
    };
  });

  const stops: Stop[] = [
    ...regions,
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
    return new MapWalk(map, map.stops.get(String(CATALOG.regions.indexOf(journey.game.region))) ?? 0);
  }, [portrait.value]);
  const isNear = ({ mark }: Stop) =>
    distance(centerOf(walk.map, walk.map.stops.get(mark) ?? 0), centerOf(walk.map, walk.tile.value)) <= NEAR;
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
          <StopButton key={stop.mark} stop={stop} walk={walk} />
        ))}
      </Island>
      <TravelTicket session={session} />
      {overlay.value === 'defense' && (
        <Dialog title={t`Village Defense`} icon={DEFENSE_PICTURE} onClose={close}>
          <GameTiles games={[ARCADE, LEARNING]} session={session} />
        </Dialog>
      )}
      {overlay.value === 'bestiary' && (
        <BestiaryViews>{({ Bestiary }) => <Bestiary game={journey.game} onClose={close} />}</BestiaryViews>
      )}
      {overlay.value && typeof overlay.value === 'object' && (
        <RegionPopup journey={journey} region={overlay.value} onClose={close} />
      )}
    </div>
  );
}
