import { msg, t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import type { Session } from '../../app/players/session';
import { accuracy, averageSeconds, NO_STATS } from '../../rules/battle/stats';
import type { Mode } from '../../rules/learner/answer';
import type { Message } from '../../rules/words/text';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import './stats.css';

interface Stat {
  id: string;
  icon: string;
  name: Message;
  value: number | string;
  unit?: string;
}

function Tile({ id, icon, name, value, unit }: Stat) {
  return (
    <li>
      <Sprite name={icon} />
      <span class="stat-value" data-testid={`stat-${id}`} data-value={value}>
        {value}
        {unit}
      </span>
      <span class="stat-name">{shown(name)}</span>
    </li>
  );
}

const PLACES: readonly { mode: Mode; icon: string; name: Message }[] = [
  { mode: 'adventure', icon: 'menu/map', name: msg`In battles` },
  { mode: 'trip', icon: 'shared/backpack', name: msg`On trips` },
  { mode: 'together', icon: 'menu/players', name: msg`Together` },
  { mode: 'practice', icon: 'shared/plant-mastered', name: msg`In My skills` },
  { mode: 'defense', icon: 'shared/learning', name: msg`In Learning Mode` },
];

/** From the learning record, which New Game leaves alone. */
function AllAnswers({ session }: { session: Session }) {
  return (
    <>
      <h3>{t`All the questions you have answered`}</h3>
      <ul class="stats">
        {PLACES.map(({ mode, icon, name }) => {
          const value = session.record.answers.filter((answer) => answer.mode === mode).length;
          return <Tile key={mode} id={`in-${mode}`} icon={icon} name={name} value={value} />;
        })}
      </ul>
    </>
  );
}

export function StatsDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const slot = session.slot('adventure');
  const stats = slot.status === 'ok' ? slot.save.state.stats : NO_STATS;
  const tiles: Stat[] = [
    {
      id: 'answered',
      icon: 'shared/choices',
      name: msg({ message: 'Answered', context: 'a count of questions' }),
      value: stats.answered,
    },
    {
      id: 'correct',
      icon: 'menu/check',
      name: msg({ message: 'Correct', context: 'a count of questions' }),
      value: stats.correct,
    },
    {
      id: 'incorrect',
      icon: 'shared/lightbulb',
      name: msg({ message: 'Incorrect', context: 'a count of questions' }),
      value: stats.answered - stats.correct,
    },
    { id: 'accuracy', icon: 'shared/target', name: msg`Accuracy`, value: accuracy(stats), unit: '%' },
    {
      id: 'time',
      icon: 'shared/timer',
      name: msg`Average time`,
      value: averageSeconds(stats).toFixed(1),
      unit: ' s',
    },
    { id: 'streak', icon: 'shared/flame', name: msg`Best streak`, value: stats.bestStreak },
    { id: 'won', icon: 'shared/star', name: msg`Battles won`, value: stats.battlesWon },
    { id: 'lost', icon: 'shared/life', name: msg`Battles lost`, value: stats.battlesLost },
    { id: 'perfect', icon: 'shared/medal', name: msg`Perfect battles`, value: stats.perfectBattles },
  ];

  return (
    <Dialog title={t`Stats`} icon="menu/stats" class="wide" onClose={onClose}>
      <h3>{t`Battles in this adventure`}</h3>
      <ul class="stats">
        {tiles.map((tile) => (
          <Tile key={tile.id} {...tile} />
        ))}
      </ul>
      <AllAnswers session={session} />
    </Dialog>
  );
}
