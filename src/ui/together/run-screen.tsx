import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { leavePlayer } from '../../app/players/players';
import { playMusic } from '../../app/sound/music';
import type { Team } from '../../app/together/team';
import { pageVisible, systemWantsLessMotion } from '../../platform/page';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useBack } from '../kit/hooks';
import { MuteButton } from '../kit/mute-button';
import { Arena } from './arena';
import { Side } from './side';
import './together.css';

/** Leaving signs both out, so that neither is left holding the other's game. */
function PauseDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t`Paused`} icon="menu/pause" class="pause" onClose={onClose}>
      <Button icon="menu/play" main testId="resume" onPress={onClose}>
        {t`Keep playing`}
      </Button>
      <Button icon="menu/players" testId="switch-player" onPress={() => void leavePlayer()}>
        {t`Switch player`}
      </Button>
    </Dialog>
  );
}

export function RunScreen({ team }: { team: Team }) {
  const paused = useSignal(false);
  const pause = () => (paused.value = true);
  const fighting = team.run.value.phase === 'fighting';
  const [{ id }, visible] = [team.region, pageVisible.value];
  const calm = team.mates.some(
    ({ session }) => session.player.value.settings.reducedMotion ?? systemWantsLessMotion.value,
  );
  useBack(pause);
  useLayoutEffect(() => team.start(), [team]);
  useEffect(() => void (!visible && fighting && pause()), [visible]);
  useEffect(() => playMusic(fighting ? 'boss' : 'menu'), [fighting]);

  return (
    <div class={`screen duo ${calm ? 'reduced-motion' : ''}`}>
      <h1 class="unseen">{t`Together`}</h1>
      <Arena key={id} team={team} />
      {/* For the child across the table. */}
      <Arena key={`far ${id}`} team={team} far />
      {team.mates.map((mate) => (
        <Side key={mate.seat} mate={mate} />
      ))}
      <div class="duo-controls">
        <Button icon="menu/pause" label={t`Pause`} testId="pause" instant onPress={pause} />
        <MuteButton />
      </div>
      {paused.value && <PauseDialog onClose={() => (paused.value = false)} />}
    </div>
  );
}
