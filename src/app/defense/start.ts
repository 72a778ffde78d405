import { batch, effect, untracked } from '@preact/signals';
import { CATALOG } from '../../content/defense/catalog';
import type { Source } from '../../rules/defense/game';
import { newRun, openRun } from '../../rules/defense/play';
import type { Choices, Run } from '../../rules/defense/run';
import { hasPlay, isRanked, modeOf, recordKey, withRun } from '../../rules/defense/saving';
import { newSeed } from '../../storage/ids';
import { recoverFromFailedLoad } from '../loading/reloads';
import { screen } from '../navigation/navigation';
import { shownScene } from '../navigation/stage-link';
import type { Session } from '../players/session';
import { whenLoaded } from '../questions/when-loaded';
import { playMusic } from '../sound/music';
import { match } from './current';
import { Match } from './match';
import { myMathSource, skillsInPlay } from './my-math';
import { sourceFor } from './questions';
import { newScore, savedDefense } from './saved';

effect(() => {
  if (screen.value === 'defense') return;
  untracked(() => match.value?.stop());
  match.value = null;
});

effect(() => {
  if (screen.value === 'defense-setup') playMusic('menu');
  // The scene is drawn first, so that making its tune never holds it up.
  if (shownScene.value === 'defense') playMusic('defense');
});

/** A saved run with the hearts and coins that it has now, in mid-round too. */
export const standing = (run: Run) => openRun(run, undefined, CATALOG).run;

/** Whether a run gets a leaderboard entry when a new one replaces it. */
export const goesOnBoard = (run: Run) => run.round > 1 && !isRanked(run);

function open(session: Session, run: Run, isNew: boolean): void {
  const show = (source: Source | null) => {
    // While the questions loaded, the child may have left or pressed again.
    if (screen.peek() !== 'defense-setup') return;
    const saved = savedDefense(session, modeOf(run));
    const game = openRun(run, run.topics ? saved.records[recordKey(run.topics)] : undefined, CATALOG);
    if (isNew) {
      const old = saved.run;
      const score = old && goesOnBoard(old) ? newScore(standing(old), session) : undefined;
      void session.saveGame(modeOf(run), withRun(saved, game), {
        score,
        replaces: Boolean(old && hasPlay(old)),
      });
    }
    batch(() => {
      screen.value = 'defense';
      match.value = new Match(session, game, { catalog: CATALOG, source });
    });
  };
  if (run.topics?.myMath)
    whenLoaded(
      () => skillsInPlay(session, run),
      () => show(myMathSource(session)),
    );
  else if (run.topics) sourceFor(run.topics).then(show, recoverFromFailedLoad);
  else show(null);
}

export const continueRun = (session: Session, run: Run) => open(session, run, false);

/** A run that this one replaces goes onto the leaderboard, and can be brought back. */
export function beginRun(session: Session, choices: Choices): void {
  open(session, newRun({ ...choices, seed: newSeed() }, CATALOG), true);
}

export function leaveRun(): void {
  screen.value = 'defense-setup';
}
