import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { workFor } from '../../app/defense/my-math';
import { mendDefense, savedDefense } from '../../app/defense/saved';
import { beginRun, continueRun, goesOnBoard } from '../../app/defense/start';
import { shown } from '../../app/language/words';
import { leaveGame } from '../../app/navigation/navigation';
import type { Session } from '../../app/players/session';
import { MAPS } from '../../content/defense/maps';
import { MAP_IDS, type DefenseMode, type MapId, type Run, type Topics } from '../../rules/defense/run';
import { boardOf } from '../../rules/defense/saving';
import { SUBJECTS } from '../../rules/quiz/quiz-question';
import type { Message } from '../../rules/words/text';
import { AreYouSure } from '../kit/are-you-sure';
import { Button } from '../kit/button';
import '../kit/crowded-bar.css';
import { Dialog } from '../kit/dialog';
import { useBack } from '../kit/hooks';
import { Notice } from '../kit/notice';
import { Options } from '../kit/options';
import { ReadMenu } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { PlayerChip } from '../title/player-chip';

import { MapPicture } from './map-picture';
import { PackPicker, usePacks } from './pack-picker';
import { Rankings } from './rankings';
import { Roomy } from './roomy';
import { SavedRun } from './saved-run';
import './setup.css';
import { myMathFrom, TopicsPicker } from './topics-picker';

const mapOptions = () =>
  MAP_IDS.map((map) => ({
    value: map,
    testId: `map-${map}`,
    content: (
      <>
        <MapPicture map={map} />
        {shown(MAPS[map].name)}
      </>
    ),
  }));

const TITLES: Record<DefenseMode, Message> = {
  arcade: msg`<roomy>Village Defense: </roomy>Arcade Mode`,
  learning: msg`<roomy>Village Defense: </roomy>Learning Mode`,
};

function howItEnds(run: Run): Message {
  const [map, round] = [MAPS[run.map].name, run.round];
  return goesOnBoard(run)
    ? msg`Your run on ${map} ends at round\u00a0${round} and goes on the leaderboard.`
    : msg`Your run on ${map} ends at round\u00a0${round}.`;
}

/** The teacher's work comes before the child's last choice, and that before their grade's. */
function firstTopics(session: Session, last?: Topics | null): Topics {
  const year = session.player.peek().grade ?? 1;
  const usual: Topics = {
    difficulty: year <= 2 ? 'easy' : year <= 4 ? 'medium' : 'hard',
    subjects: [...SUBJECTS],
  };
  return workFor(session) ? myMathFrom(last ?? usual) : (last ?? usual);
}

/** Nothing is played, and so nothing is written, until the child has chosen what to do. */
function SaveTrouble({ session, mode }: { session: Session; mode: DefenseMode }) {
  const slot = session.slot(mode);
  return (
    <div class="panel stack setup-panel" data-testid="save-trouble">
      {slot.status === 'damaged' ? (
        <>
          <Notice>{t`Your saved Village Defense is damaged and cannot be opened. It has been kept.`}</Notice>
          <Button icon="menu/history" main testId="mend-save" onPress={() => void mendDefense(session, mode)}>
            {slot.spare ? t`Use the last good copy` : t`Start fresh`}
          </Button>
        </>
      ) : (
        <Notice>
          {t`Your saved Village Defense is from a newer version. It is safe. Connect to the network to update the game.`}
        </Notice>
      )}
    </div>
  );
}

export function SetupScreen({ session, mode }: { session: Session; mode: DefenseMode }) {
  const { run: saved, records, choices } = savedDefense(session, mode);
  const last = saved ?? choices;
  const packs = usePacks();
  const map = useSignal<MapId>(last?.map ?? 'sunny-lane');
  const topics = useSignal(mode === 'learning' ? firstTopics(session, last?.topics) : null);
  const overlay = useSignal<'rankings' | 'replace' | null>(null);
  const close = () => (overlay.value = null);
  const begin = () => beginRun(session, { map: map.value, topics: topics.value });
  const { status } = session.slot(mode);
  useBack(leaveGame);

  return (
    <div class={`screen defense-setup crowded-bar ${mode}`}>
      <Sprite name="defense/backdrop" class="backdrop" />
      <TopBar
        start={
          <>
            <Button icon="menu/back" label={t`Back`} testId="back" onPress={leaveGame} />
            <h1 class="panel">
              <Roomy text={TITLES[mode]} />
            </h1>
            <PlayerChip session={session} />
          </>
        }
      >
        <Button
          icon="shared/trophy"
          label={t`Leaderboard`}
          testId="open-leaderboard"
          onPress={() => (overlay.value = 'rankings')}
        />
        <ReadMenu />
      </TopBar>
      {status === 'damaged' || status === 'newer' ? (
        <SaveTrouble session={session} mode={mode} />
      ) : (
        <div class="setup-panels stack">
          {saved && <SavedRun run={saved} packs={packs} onContinue={() => continueRun(session, saved)} />}
          <div class="panel stack setup-panel">
            <div class="setup-choices stack">
              {saved && <h2>{t`Or start a new run`}</h2>}
              {topics.value && (
                <PackPicker
                  packs={packs}
                  topics={topics.value}
                  onChange={(chosen) => (topics.value = chosen)}
                >
                  <TopicsPicker
                    topics={topics.value}
                    records={records}
                    assigned={workFor(session) !== undefined}
                    onChange={(chosen) => (topics.value = chosen)}
                  />
                </PackPicker>
              )}
              <Options
                legend={t`Pick a map`}
                class="maps"
                options={mapOptions()}
                chosen={map.value}
                onChoose={(chosen) => (map.value = chosen)}
              />
            </div>
            <div class="row middle">
              <Button
                icon={saved ? 'menu/flag' : 'menu/play'}
                main={!saved}
                disabled={topics.value?.subjects.length === 0}
                testId="begin"
                onPress={saved ? () => (overlay.value = 'replace') : begin}
              >
                {saved ? t`New run` : t`Begin`}
              </Button>
            </div>
          </div>
        </div>
      )}
      {overlay.value === 'rankings' && (
        <Dialog title={t`Leaderboard`} icon="shared/trophy" onClose={close}>
          <Rankings session={session} board={boardOf({ topics: topics.value })} />
        </Dialog>
      )}
      {overlay.value === 'replace' && saved && (
        <AreYouSure
          title={t`Start a new run?`}
          icon="menu/flag"
          keep={{ label: t`Keep it`, testId: 'keep-run' }}
          confirm={{ label: t`New run`, testId: 'confirm-new-run' }}
          onKeep={close}
          onConfirm={begin}
        >
          {shown(howItEnds(saved))}
        </AreYouSure>
      )}
    </div>
  );
}
