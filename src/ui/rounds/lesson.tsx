import { msg, t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { useSignal } from '@preact/signals';
import { SKILLS } from '../../content/skills';
import type { Question } from '../../rules/questions/question';
import type { Text } from '../../rules/words/text';
import { Button } from '../kit/button';
import { Sprite } from '../kit/sprite';
import { useWords } from '../kit/use-words';
import { Worked } from '../questions/help/worked';
import { MathText } from '../questions/math-text';
import { QuestionLanguage } from '../questions/other-language';

/** The first part of a lesson: one question, worked. */
export function Example({
  question,
  onLeave,
}: {
  question: Question;
  onLeave(how: { skipped: boolean }): void;
}) {
  const skip = () => onLeave({ skipped: true });
  const inOtherLanguage = useSignal(false);
  const name = SKILLS.find(({ id }) => id === question.skill)?.name ?? '';
  return (
    <QuestionLanguage question={question} showing={{ inOtherLanguage }}>
      <Worked
        title={shown(name)}
        question={question}
        onClose={skip}
        onDone={() => onLeave({ skipped: false })}
      >
        <Button icon="menu/skip" testId="skip" onPress={skip}>
          {t`Skip`}
        </Button>
      </Worked>
    </QuestionLanguage>
  );
}

/** The second part: the work is begun, and the child finishes it. */
export function FirstSteps({ steps }: { steps: Text[] }) {
  return (
    <p class="work-begun prose" lang={useWords().lang} role="status" data-testid="first-steps">
      <Sprite name="shared/lightbulb" />{' '}
      <MathText text={steps.length > 0 ? steps : msg`Do it the same way.`} />
    </p>
  );
}
