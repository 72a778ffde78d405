import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { isHandsOn, type Response } from '../../rules/questions/kinds';
import type { Question } from '../../rules/questions/question';
import { isMessage, type Text } from '../../rules/words/text';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { ReadAloud } from '../kit/read-aloud';
import { useWords } from '../kit/use-words';
import { Builds } from './builds';
import { figureOf, remarkOn } from './explained';
import './explanation.css';
import './explanation-pictures.css';
import './button-row.css';
import { formOf } from './faces';
import { FigureView } from './figures/figure-view';
import { MathText } from './math-text';
import { MoreBelow } from './more-below';
import { OtherLanguageButton } from './other-language';
import { asSentence } from './question-sentences';
import { Steps } from './steps';

interface Props {
  question: Question;
  /** `null` where the time ran out. */
  response: Response | null;
  /** Said before the kind word about the miss. */
  opening?: Text;
  /** Takes the place of that word. */
  remark?: Text;
  onDone(): void;
  /** More buttons. */
  children?: ComponentChildren;
}

interface BareProps extends Pick<Props, 'question' | 'response'> {
  remark: Text;
  /** Its buttons, given the sentences that a voice should read. */
  children(sentences: string[]): ComponentChildren;
}

/** A question, worked out, over buttons of the caller's. */
export function WorkedOut({ question, response, remark, children }: BareProps) {
  const { story, prompt, solution, steps, input } = question;
  const { spoken, lang } = useWords();
  const scroller = useRef<HTMLDivElement>(null);
  const handsOn = isHandsOn(input);
  const pictured = !handsOn && formOf(input) === 'pictures';
  const figure = figureOf(question);
  const builds = <Builds input={input} made={response} />;
  // The solution of a build, such as "These fit", may not say what was asked.
  const asked = story ?? (handsOn && isMessage(prompt) && prompt);
  const sentences = [solution, remark, ...steps].map(spoken);
  useAnnouncement(sentences.map(asSentence).join(' '));

  return (
    <div
      class={`explanation ${handsOn ? 'with-builds' : pictured ? 'with-cards' : ''}`}
      data-testid="explanation"
    >
      <div ref={scroller} class="explanation-scroll" lang={lang} tabIndex={0}>
        {figure ? <FigureView figure={figure} class="explanation-figure" /> : pictured && builds}
        <div class="explanation-words">
          {asked && (
            <p class="prose quiet">
              <MathText text={asked} />
            </p>
          )}
          <h2 class="solution">
            <MathText text={solution} />
          </h2>
          <p class="prose">
            <MathText text={remark} />
          </p>
          {(handsOn || (pictured && figure)) && builds}
          <Steps steps={steps} />
        </div>
      </div>
      <MoreBelow part={scroller} />
      {children(sentences)}
    </div>
  );
}

export function Explanation({ question, response, opening, remark: own, onDone, children }: Props) {
  const remark = [...(opening ? [opening] : []), own ?? remarkOn(question, response)];
  return (
    <WorkedOut question={question} response={response} remark={remark}>
      {(sentences) => (
        <div class="row explanation-buttons">
          <ReadAloud sentences={sentences} /> <OtherLanguageButton />
          {children}
          <Button icon="menu/check" main testId="next" onPress={onDone}>
            {t`Got it`}
          </Button>
        </div>
      )}
    </WorkedOut>
  );
}
