import { languageOf } from '../../app/language/language';
import { LANGUAGES } from '../../rules/words/language';
import { InLanguage } from '../kit/use-words';
import { supportClasses } from '../page-classes';
import { useAnyFinger } from './any-finger';
import { Break } from './break';
import type { SideProps } from './parts';
import { QuestionSide } from './question-side';
import { ShieldSide } from './shield-side';

/** One child's panel, in their language and with their supports. */
export function Side({ mate }: SideProps) {
  const { seat, resting, session, team } = mate;
  const [turn, shield, { name, settings }] = [mate.turn.value, mate.shield.value, session.player.value];
  const language = turn?.inOtherLanguage.value && !resting ? mate.otherLanguage : mate.language;
  const supports = Object.entries(supportClasses(settings)).flatMap(([name, on]) => (on ? name : []));
  return (
    <section
      class={`panel duo-side seat-${seat} ${supports.join(' ')}`}
      aria-label={name}
      lang={LANGUAGES[language].locale}
      data-hand={seat}
      data-testid={`side-${seat}`}
      {...useAnyFinger()}
    >
      <InLanguage.Provider value={languageOf(language)}>
        {resting ? (
          <Break key={team.run.value.phase} mate={mate} />
        ) : shield ? (
          <ShieldSide mate={mate} shield={shield} />
        ) : (
          turn && <QuestionSide key={turn} mate={mate} turn={turn} />
        )}
      </InLanguage.Provider>
    </section>
  );
}
