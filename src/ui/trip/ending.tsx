import { msg, plural, t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { leaveGame } from '../../app/navigation/navigation';
import { isOpenTo } from '../../app/plans/locks';
import { askerOf } from '../../app/trip/cast';
import type { TripGame } from '../../app/trip/game';
import { SKILLS } from '../../content/skills';
import { VILLAGE } from '../../games/village';
import { masteryOf } from '../../rules/learner/mastery';
import { endsChapter } from '../../rules/trip/chapter';
import { STORY_TRIPS } from '../../rules/trip/today';
import { openGame } from '../games/open-game';
import { GoalPart } from '../goals/goal-part';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { ReadMenu } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { PLANTS } from '../rounds/plants';
import { PlayerChip } from '../title/player-chip';

const MOST_SKILLS = 4;
const STAGES = Object.keys(PLANTS);

/** The skills that were asked: first those that grew, and the furthest of them first. */
function Learned({ game: { trip, session } }: { game: TripGame }) {
  const skills = SKILLS.flatMap(({ id, name }) => {
    const [was, now] = [trip.worked[id], masteryOf(session.learner.value, id)];
    const grew = was && STAGES.indexOf(now) > STAGES.indexOf(was);
    return was
      ? [
          {
            id,
            name,
            now,
            news: grew && (was === 'new' ? msg`New today!` : msg`It grew!`),
            rank: grew ? STAGES.indexOf(now) : 0,
          },
        ]
      : [];
  });
  return (
    <ul class="trip-learned" aria-label={t`Skills practiced`} data-testid="learned">
      {skills
        .sort((a, b) => b.rank - a.rank)
        .slice(0, MOST_SKILLS)
        .map(({ id, name, now, news }) => (
          <li key={id}>
            <Sprite name={PLANTS[now].sprite} />
            <p>
              {shown(name)} <span class={news ? 'news' : 'quiet'}>{shown(news || PLANTS[now].word)}</span>
            </p>
          </li>
        ))}
    </ul>
  );
}

export function Ending({ game }: { game: TripGame }) {
  const { trip, outing, session } = game;
  const { shells, ribbons } = trip.earned;
  const keepsake = endsChapter(trip.episode ?? 0) ? outing.chapter?.keepsake : undefined;
  const goesOn = trip.episode !== null && trip.episode + 1 < STORY_TRIPS;
  const rest = goesOn
    ? t`This is a good place to stop. The story will wait for your next day.`
    : t`This is a good place to stop.`;
  const goHome = () => {
    game.send({ type: 'go-home' });
    leaveGame();
  };
  const goToVillage = () => {
    game.send({ type: 'go-home' });
    openGame(VILLAGE, session);
  };
  useBack(goHome);
  useAnnouncement(`${t`What a trip!`} ${rest}`);

  return (
    <div class="screen trip-ending">
      <Sprite name={outing.region.look.backdrop.sprite} class="backdrop" />
      <TopBar start={<PlayerChip session={session} />}>
        <ReadMenu always />
      </TopBar>
      <div class="trip-stage">
        <div class="trip-cast glad">
          <Sprite name="shared/mimi-cheer" class="" />
          <Sprite name={keepsake?.sprite ?? outing.course.errand.icon} class="prize" />
          <Sprite name={askerOf(trip, outing).sprite} class="" />
        </div>
      </div>
      <div class="panel stack" data-testid="trip-ending">
        <div class="stack trip-results" tabIndex={0}>
          <h1>{t`What a trip!`}</h1>
          <ul class="row middle trip-earned">
            <li data-testid="shells-earned" data-value={shells}>
              <Sprite name="shared/shell" /> {t`${plural(shells, { one: '# shell', other: '# shells' })}`}
            </li>
            {ribbons > 0 && (
              <li>
                <Sprite name="shared/ribbon" />{' '}
                {t`${plural(ribbons, { one: '# ribbon', other: '# ribbons' })}`}
              </li>
            )}
            {keepsake && (
              <li data-testid="keepsake">
                <Sprite name={keepsake.sprite} /> {shown(keepsake.name)}
              </li>
            )}
            {trip.foundSecret && (
              <li>
                <Sprite name="trip/secret-open" /> {t`Secret found`}
              </li>
            )}
          </ul>
          <Learned game={game} />
        </div>
        <div class="row middle">
          <p class="prose">{rest}</p>
          {isOpenTo(session, VILLAGE) && (
            <Button icon={VILLAGE.icon} testId="open-village" onPress={goToVillage}>
              {shown(VILLAGE.name)}
            </Button>
          )}
          <Button icon="menu/check" main testId="next" onPress={goHome}>{t`Done`}</Button>
        </div>
      </div>
      <GoalPart part="GoalCheer" session={session} />
    </div>
  );
}
