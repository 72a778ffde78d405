import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Journey } from '../../../app/adventure/journey';
import { shown } from '../../../app/language/words';
import { screen } from '../../../app/navigation/navigation';
import type { Walk, WalkEvent } from '../../../app/walking/walk';
import { usingTouch } from '../../../platform/input-kind';
import { WINS_FOR_DOOR } from '../../../rules/adventure/adventure';
import { currentRun } from '../../../rules/adventure/progress';
import { accuracy } from '../../../rules/battle/stats';
import type { Destination } from '../../../rules/walking/go-to';
import { openShrine } from '../../games/open-shrine';
import { useAnnouncement } from '../../kit/announcer';
import { Button } from '../../kit/button';
import { restFocus } from '../../kit/focus';
import { useBack } from '../../kit/hooks';
import { MuteButton } from '../../kit/mute-button';
import { PointingPaw } from '../../kit/pointing-paw';
import { Sprite } from '../../kit/sprite';
import { Toast } from '../../kit/toast';
import { WalkControls } from '../../walking/controls';
import { Bag, HardModeBanner, Hearts } from '../../battle/hud';
import './explore.css';
import { GoToDialog } from './go-to-dialog';
import { SpeechDialog } from '../../walking/speech-dialog';

const ACTIONS = {
  friend: { icon: 'shared/talk', word: msg`Talk`, prompt: msg`Talk: press Space or the action button.` },
  door: { icon: 'shared/door', word: msg`Open`, prompt: msg`Open: press Space or the action button.` },
  shrine: {
    icon: 'shared/shrine',
    word: msg`Open`,
    prompt: msg`A shrine: press Space or the action button to go in.`,
  },
  nothing: { icon: 'shared/life', word: msg`Meow` },
};

function RegionPanel({ journey: { game } }: { journey: Journey }) {
  const { stats } = game.state.value;
  const wins = Math.min(currentRun(game.state.value).wins, WINS_FOR_DOOR);
  return (
    <div class="panel hud-panel region-panel">
      <div class="region-line">
        <h1>{shown(game.region.name)}</h1>
        <span data-testid="door-wins" data-value={wins}>
          <Sprite name="shared/door" label={t`Wins to open the door`} />
          {wins}/{WINS_FOR_DOOR}
        </span>
      </div>
      <p class="region-line" data-testid="adventure-totals">
        <span class="quiet">{t`All worlds`}</span>
        <span>
          <Sprite name="menu/check" label={t`Right answers`} />
          {stats.correct}/{stats.answered} · {accuracy(stats)}%
        </span>
        <span>
          <Sprite name="shared/flame" label={t`Best streak`} />
          {stats.bestStreak}
        </span>
      </p>
    </div>
  );
}

export function ExploreScreen({ journey, walk }: { journey: Journey; walk: Walk }) {
  const { game, speech } = journey;
  const choosing = useSignal(false);
  const near = walk.near.value;
  const { icon, word } = ACTIONS[near?.kind ?? 'nothing'];
  const teaching = !walk.hasWalked.value && game.context.firstQuestion;

  const hear = (event: WalkEvent) => {
    if (event.type === 'acted' && event.spot?.kind === 'shrine') openShrine(game.session, game.region.id);
  };
  useEffect(() => walk.events.listen(hear), [walk]);
  // She must not walk on by herself when she comes back out of the shrine.
  useEffect(() => () => void (screen.peek() === 'shrine' && walk.letGo()), [walk]);
  useBack(() => journey.showWorldMap());
  useAnnouncement(near && shown(ACTIONS[near.kind].prompt));

  const goTo = (destination: Destination) => {
    choosing.value = false;
    walk.goTo(destination);
    // The dialog gives the focus back to its button, where Space would open the list again and not talk.
    setTimeout(restFocus);
  };

  return (
    <div class="screen over-stage explore">
      <div class="explore-mimi stack">
        <div class="panel hud-panel">
          <Hearts hp={game.state.value.hp} />
        </div>
        {game.state.value.hardMode && <HardModeBanner />}
      </div>
      <RegionPanel journey={journey} />
      <div class="explore-corner">
        <MuteButton />
        <Button
          icon="menu/pause"
          label={t`Pause, and go to the world map`}
          instant
          testId="pause"
          onPress={() => journey.showWorldMap()}
        />
      </div>
      <Bag game={game} />
      <div class="explore-middle">
        <Toast />
        {teaching && !usingTouch.value && (
          <div class="first-steps">
            <p class="panel hud-panel">{t`Walk with the arrow keys, or click the ground.`}</p>
            <PointingPaw motion="tap" />
          </div>
        )}
      </div>
      <WalkControls walk={walk} action={{ icon, word: shown(word), kind: near?.kind }} teaching={teaching}>
        <Button
          icon="shared/signpost"
          instant
          testId="go-to"
          onPress={() => (choosing.value = true)}
        >{t`Go to`}</Button>
      </WalkControls>
      {choosing.value && <GoToDialog walk={walk} onChoose={goTo} onClose={() => (choosing.value = false)} />}
      {speech.value && <SpeechDialog speech={speech.value} onClose={() => (speech.value = null)} />}
    </div>
  );
}
