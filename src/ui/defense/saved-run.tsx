import { msg, t } from '@lingui/core/macro';
import { useMemo } from 'preact/hooks';
import { standing } from '../../app/defense/start';
import { shown } from '../../app/language/words';
import { MAPS } from '../../content/defense/maps';
import type { Run, Topics } from '../../rules/defense/run';
import type { Pack } from '../../rules/quiz/pack';
import { SUBJECTS } from '../../rules/quiz/quiz-question';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { Sprite } from '../kit/sprite';
import { DIFFICULTY_NAMES, MY_MATH_NAME, SUBJECT_NAMES } from './labels';
import { MapPicture } from './map-picture';
import { Roomy } from './roomy';
import './saved-run.css';

interface Props {
  run: Run;
  packs: readonly Pack[] | null;
  onContinue(): void;
}

const topicsText = ({ myMath, difficulty, subjects }: Topics) =>
  myMath
    ? shown(MY_MATH_NAME)
    : [
        DIFFICULTY_NAMES[difficulty],
        ...(subjects.length < SUBJECTS.length ? subjects : []).map((subject) => SUBJECT_NAMES[subject]),
      ]
        .map(shown)
        .join(', ');

/** The run that waits, with its own map and questions. It stands apart from the choices for a new one. */
export function SavedRun({ run, packs, onContinue }: Props) {
  const { map, topics, round } = run;
  const { hearts } = useMemo(() => standing(run), [run]);
  const pack = packs?.find(({ id }) => id === topics?.pack);
  const packIsGone = Boolean(packs && topics?.pack && !pack);
  const questions = topics && (topics.pack && !packIsGone ? pack?.name : topicsText(topics));
  return (
    <section class="panel saved-run" aria-label={t`Your run`} data-testid="saved-run">
      <MapPicture map={map} />
      <p>
        {shown(MAPS[map].name)}{' '}
        <span class="saved-hearts">
          <Sprite name="shared/heart" label={t`Hearts`} />
          {hearts}
        </span>
        {questions && <bdi class="prose quiet">{questions}</bdi>}
      </p>
      <Button icon="menu/play" main testId="continue-run" onPress={onContinue}>
        <Roomy text={msg`<roomy>Continue </roomy>Round ${round}`} />
      </Button>
      {packIsGone && (
        <Notice>{t`Your question pack is gone. Your run goes on with Mimi’s questions.`}</Notice>
      )}
    </section>
  );
}
