import type { Session } from '../../app/session';
import { MAPS } from '../../content/defense/maps';
import { MAP_IDS } from '../../rules/defense/run';
import { DIFFICULTIES } from '../../rules/quiz/quiz-question';
import { Leaderboard } from '../scores/leaderboard';
import { titled } from './labels';

const TABS = ['arcade', ...DIFFICULTIES, 'packs'].map((board) => ({ name: titled(board), board }));

export function Rankings(props: { session: Session; board: string; highlight?: string }) {
  return (
    <Leaderboard
      {...props}
      game="defense"
      tabs={TABS}
      columns={[{ name: 'Round', show: ({ points }) => points }]}
      describe={({ details }) => MAP_IDS.filter((map) => map === details.map).map((map) => MAPS[map].name)}
    />
  );
}
