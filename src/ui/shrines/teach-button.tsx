import { t } from '@lingui/core/macro';
import type { LevelPlay } from '../../app/shrines/level-play';
import { Button } from '../kit/button';

export function TeachButton({ play }: { play: LevelPlay }) {
  const room = play.room.value;
  return (
    <Button
      icon="shared/pointing-paw"
      label={t`Show me how`}
      testId="show-me"
      disabled={room.planner !== 'child' || room.phase.value !== 'planning'}
      onPress={() => play.teachAgain()}
    />
  );
}
