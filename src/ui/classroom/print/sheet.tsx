import type { ComponentChildren } from 'preact';
import { languageOf } from '../../../app/language/language';
import { LANGUAGES, type LanguageId } from '../../../rules/words/language';
import type { Text } from '../../../rules/words/text';
import { InLanguage, useWords } from '../../kit/use-words';
import './sheet.css';

interface Props {
  /** Its class and its `data-testid`. */
  kind: string;
  language?: LanguageId;
  children: ComponentChildren;
}

/** Words that follow the page that they are on, and not the teacher's screen. */
export function Say({ text }: { text: Text }) {
  return <>{useWords().shown(text)}</>;
}

export function InOwnLanguage({ language, children }: Omit<Props, 'kind'>) {
  return <InLanguage.Provider value={language ? languageOf(language) : null}>{children}</InLanguage.Provider>;
}

/** One side of Letter or A4. */
export function Sheet({ kind, language, children }: Props) {
  return (
    <article class={`paper-sheet ${kind}`} lang={language && LANGUAGES[language].locale} data-testid={kind}>
      <InOwnLanguage language={language}>{children}</InOwnLanguage>
    </article>
  );
}

/** A line to write on, with what it is for. */
export function Line({ label, children }: { label: Text; children?: ComponentChildren }) {
  return (
    <p class="paper-line">
      <span>
        <Say text={label} />
      </span>
      <b>{children}</b>
    </p>
  );
}

export function DateInWords({ at }: { at: number }) {
  return <>{new Intl.DateTimeFormat(useWords().lang, { dateStyle: 'long' }).format(at)}</>;
}
