import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Scene, Visit } from '../../app/castle/visit';
import { sentencesOf } from '../../content/castle/genie';
import { toldSoFar } from '../../rules/castle/clues';
import { outcomeOf } from '../../rules/castle/quest';
import { announce } from '../kit/announcer';
import { Button } from '../kit/button';
import { Keypad } from '../kit/keypad';
import { Sprite } from '../kit/sprite';
import { CastleBar } from './castle-bar';
import { ClueLegend, EarlierGuesses } from './clues';
import { Genie } from './genie';
import './hall.css';
import { RangeLine } from './number-line';
import { QuestPanel } from './quest-panel';

export function Hall({ visit, scene }: { visit: Visit; scene: Scene }) {
  const { quest, reaction } = scene;
  const told = toldSoFar(quest);
  const typed = useSignal('');
  const pondering = visit.pondered.value !== null;
  const waiting = pondering || outcomeOf(quest) !== 'playing';
  const sentences = pondering ? [] : sentencesOf(reaction);
  useEffect(() => announce(sentences.join(' ')), [scene]);

  const submit = () => {
    if (waiting) return;
    void visit.guess(typed.value);
    typed.value = '';
  };

  return (
    <div class="screen castle castle-hall">
      <Sprite name="castle/hall" class="backdrop" />
      <h1 class="unseen">The genie's hall</h1>
      <CastleBar sentences={sentences}>
        <Button icon="menu/flag" testId="give-up" onPress={() => visit.giveUp()}>
          Give Up
        </Button>
      </CastleBar>
      <div class="castle-stage">
        <p class="castle-bubble panel" data-testid="genie-says">
          <strong>{reaction.headline}</strong> <span class="prose">{reaction.words}</span>
        </p>
        <Genie face={reaction.face} clues={told.clues} />
      </div>
      <QuestPanel quest={quest} range={told.range} />
      <div class="castle-clues castle-glass">
        {quest.difficulty !== 'hard' && <RangeLine chosen={quest.range} told={told} />}
        <ClueLegend quest={quest} legend={told.legend} />
      </div>
      <EarlierGuesses quest={quest} clues={told.clues} />
      <Keypad
        label="Your guess"
        placeholder="Enter your guess..."
        value={typed.value}
        extraKeys={quest.range.min < 0 ? ['−'] : []}
        frozen={waiting}
        testId="guess"
        onChange={(text) => (typed.value = text)}
        onSubmit={submit}
      >
        <Button icon="shared/genie-lamp" class="bright" testId="submit" onPress={submit}>
          Submit Guess
        </Button>
      </Keypad>
    </div>
  );
}
