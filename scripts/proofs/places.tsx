// The screens around a question, with their real classes and room, but no player, scenery or clock.
import { t } from '@lingui/core/macro';
import type { Turn } from '../../src/app/questions/turn';
import { Hearts, Lives } from '../../src/ui/battle/hud';
import { Button } from '../../src/ui/kit/button';
import { MuteButton } from '../../src/ui/kit/mute-button';
import { Sprite } from '../../src/ui/kit/sprite';
import { TopBar } from '../../src/ui/kit/top-bar';
import { AnswerPanel } from '../../src/ui/questions/answer-panel';
import { Explanation } from '../../src/ui/questions/explanation';
import { Worked } from '../../src/ui/questions/help/worked';
import { layoutOf } from '../../src/ui/questions/layout';
import { TimerBar } from '../../src/ui/questions/timer-bar';
import '../../src/ui/battle/battle.css';
import '../../src/ui/battle/making.css';
import '../../src/ui/battle/roomy.css';
import '../../src/ui/practice/practice.css';
import type { Screen } from './screens';

type Props = Screen & { turn: Turn };

const nothing = () => {};
const tool = (icon: string) => <Button icon={icon} label={icon} onPress={nothing} />;

function Practice({ question, miss, turn }: Props) {
  return (
    <div class={`screen practice ${layoutOf(question)}`}>
      <TopBar start={tool('menu/back')}>{tool('menu/pause')}</TopBar>
      <div class="practice-mimi">
        <Sprite name="shared/mimi" class="" />
      </div>
      <div class="panel practice-panel">
        {miss === undefined ? (
          <AnswerPanel turn={turn} />
        ) : (
          <Explanation question={question} response={miss} onDone={nothing}>
            <Button icon="menu/history" onPress={nothing}>
              {t`Try one like it`}
            </Button>
          </Explanation>
        )}
      </div>
    </div>
  );
}

function Battle({ question, miss, turn }: Props) {
  return (
    <div class={`screen battle ${layoutOf(question)} ${miss === undefined ? '' : 'explaining'}`}>
      <div class="battle-hud">
        <div class="battle-side panel hud-panel">
          <Hearts hp={10} />
          <Lives lives={9} />
        </div>
        <div class="panel hud-panel enemy-panel">
          <h1>Rascal</h1>
          <div class="bar" />
        </div>
        <div class="battle-corner">
          <MuteButton />
          {tool('menu/pause')}
        </div>
      </div>
      <div class="battle-scene" />
      <div class="panel battle-panel">
        {miss === undefined ? (
          <>
            <div class="battle-tools">
              <TimerBar timing={{ leadIn: 0, countdown: 20_000 }} askedAt={null} />
              {['shared/speaker', 'shared/lightbulb'].map(tool)}
            </div>
            <AnswerPanel turn={turn} />
          </>
        ) : (
          <Explanation question={question} response={miss} onDone={nothing} />
        )}
      </div>
    </div>
  );
}

const Lesson = ({ question }: Props) => <Worked title="Show me" question={question} onClose={nothing} />;

export const PLACES = { practice: Practice, battle: Battle, lesson: Lesson };
