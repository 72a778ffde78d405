import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../app/players/session';
import { playSound } from '../../app/sound/sounds';
import { LANTERNS } from '../../rules/shrines/progress';
import { LEVELS } from '../../rules/shrines/puzzle';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import { Stars } from '../kit/stars';
import { ShellCheer } from '../rewards/shell-cheer';
import { Mimi } from './mimi';

interface Props {
  session: Session;
  level: number;
  stars: number;
  emblem: string;
  onLevel(level: number): void;
  onPath(): void;
}

export function LevelPassed({ session, level, stars, emblem, onLevel, onPath }: Props) {
  useEffect(() => playSound('victory'), []);
  const last = level === LEVELS;
  const actions = (
    <>
      <Button icon="menu/map" main={last} testId="to-levels" onPress={onPath}>{t`Levels`}</Button>
      {!last && (
        <Button icon="menu/next" main testId="next-level" onPress={() => onLevel(level + 1)}>
          {t`Next level`}
        </Button>
      )}
    </>
  );
  const title = last ? t`You passed the last level!` : t`You passed level ${level}!`;
  return (
    <Dialog title={title} icon={emblem} onClose={onPath} actions={actions}>
      <div class="level-passed" data-testid="level-passed" data-value={stars}>
        {Array.from({ length: LANTERNS }, (_, at) => (
          <Sprite key={at} name="shrines/lantern-lit" class="icon passed-lantern" />
        ))}
        <Stars count={stars} landing />
        <Mimi pose="cheer" class="passed-mimi" />
      </div>
      <ShellCheer session={session} />
    </Dialog>
  );
}
