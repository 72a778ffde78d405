import { t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import type { Session } from '../../app/players/session';
import type { Entry } from '../../app/scores/leaderboards';
import { MAPS } from '../../content/defense/maps';
import { MAP_IDS, MY_MATH } from '../../rules/defense/run';
import { isWin, oneForEachRun } from '../../rules/defense/saving';
import { DIFFICULTIES } from '../../rules/quiz/quiz-question';
import { Sprite } from '../kit/sprite';
import { Leaderboard } from '../scores/leaderboard';
import { DIFFICULTY_NAMES, MY_MATH_NAME } from './labels';

const tabs = () => [
  { name: t`Arcade`, board: 'arcade' },
  { name: shown(MY_MATH_NAME), board: MY_MATH },
  ...DIFFICULTIES.map((board) => ({ name: shown(DIFFICULTY_NAMES[board]), board })),
  { name: t`Packs`, board: 'packs' },
];

const roundOf = (entry: Entry) => (
  <>
    {isWin(entry) && <Sprite name="shared/trophy" label={t`Won`} />}
    {entry.points}
  </>
);

export function Rankings(props: { session: Session; board: string; highlight?: string }) {
  return (
    <Leaderboard
      {...props}
      game="defense"
      tabs={tabs()}
      columns={[{ name: t`Round`, show: roundOf }]}
      review={oneForEachRun}
      describe={({ details }) =>
        MAP_IDS.filter((map) => map === details.map).map((map) => shown(MAPS[map].name))
      }
    />
  );
}
