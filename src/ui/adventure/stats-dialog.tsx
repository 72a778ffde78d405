import type { Session } from '../../app/session';
import { accuracy, averageSeconds, NO_STATS } from '../../rules/adventure/stats';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import './stats.css';

export function StatsDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const slot = session.slot('adventure');
  const stats = slot.status === 'ok' ? slot.save.state.stats : NO_STATS;
  const tiles = [
    { id: 'answered', icon: 'shared/choices', name: 'Answered', value: stats.answered },
    { id: 'correct', icon: 'menu/check', name: 'Correct', value: stats.correct },
    { id: 'incorrect', icon: 'shared/lightbulb', name: 'Incorrect', value: stats.answered - stats.correct },
    { id: 'accuracy', icon: 'shared/target', name: 'Accuracy', value: accuracy(stats), unit: '%' },
    {
      id: 'time',
      icon: 'shared/timer',
      name: 'Average time',
      value: averageSeconds(stats).toFixed(1),
      unit: ' s',
    },
    { id: 'streak', icon: 'shared/flame', name: 'Best streak', value: stats.bestStreak },
    { id: 'won', icon: 'shared/star', name: 'Battles won', value: stats.battlesWon },
    { id: 'lost', icon: 'shared/life', name: 'Battles lost', value: stats.battlesLost },
    { id: 'perfect', icon: 'shared/medal', name: 'Perfect battles', value: stats.perfectBattles },
  ];

  return (
    <Dialog title="Stats" icon="menu/stats" class="wide" onClose={onClose}>
      <ul class="stats">
        {tiles.map(({ id, icon, name, value, unit }) => (
          <li key={id}>
            <Sprite name={icon} />
            <span class="stat-value" data-testid={`stat-${id}`} data-value={value}>
              {value}
              {unit}
            </span>
            <span class="stat-name">{name}</span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
