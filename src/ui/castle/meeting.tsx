import type { Visit } from '../../app/castle/visit';
import type { Session } from '../../app/session';
import { INVITATION } from '../../content/castle/words';
import { outcomeOf } from '../../rules/castle/quest';
import { FIRST_RANGE, LONGEST_IDENTITY } from '../../rules/castle/setup';
import { firstCharacters } from '../../rules/players/names';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { Sprite } from '../kit/sprite';
import { CastleBar } from './castle-bar';
import { ChallengeForm } from './challenge-form';
import './meeting.css';

export function Meeting({ session, visit }: { session: Session; visit: Visit }) {
  const slot = session.slot('castle');
  const spare = slot.status === 'damaged' && slot.spare?.state;
  const suggested = visit.scene.value?.quest ?? {
    name: firstCharacters(session.player.value.name, LONGEST_IDENTITY),
    range: FIRST_RANGE,
    difficulty: 'easy',
  };

  return (
    <div class="screen castle castle-meeting">
      <Sprite name="castle/twilight" class="backdrop" />
      <CastleBar sentences={[INVITATION]} />
      <div class="castle-welcome">
        <h1 class="castle-glow">
          <span>MYSTICAL</span> <span>NUMBER CASTLE</span>
        </h1>
        <h2>THE GENIE'S CHALLENGE</h2>
        <div class="castle-afloat">
          <Sprite name="castle/shining-castle" class="" />
        </div>
        <p class="castle-caption">{INVITATION}</p>
      </div>
      <div class="castle-form panel stack">
        {slot.status === 'damaged' && (
          <Notice>
            Your last castle game is damaged and cannot be opened. It has been kept. Your scores are safe, and
            you can begin a new game.
          </Notice>
        )}
        {spare && outcomeOf(spare) === 'playing' && (
          <Button icon="menu/history" testId="use-spare" onPress={() => visit.takeUp(spare)}>
            Use the good copy
          </Button>
        )}
        {slot.status === 'newer' ? (
          <Notice>
            Your castle game is from a newer version. It is safe. Connect to the network to update the game.
          </Notice>
        ) : (
          <ChallengeForm suggested={suggested} onBegin={(challenge) => visit.begin(challenge)} />
        )}
      </div>
    </div>
  );
}
