import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { languageOf } from '../../../app/language/language';
import { LANGUAGES, type LanguageId } from '../../../rules/words/language';
import type { Text } from '../../../rules/words/text';
import { InLanguage, useWords } from '../../kit/use-words';
import './sheet.css';
import './for-home.css';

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

const SIZES_TO_TRY = [1, 0.96, 0.92, 0.88, 0.84];

/** The rest of the sheet. Where a translation is longer than room.ts allowed for, its type gives way a little. */
export function Body({ scale, children }: { scale: number; children: ComponentChildren }) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = body.current;
    if (!box) return;
    for (const size of SIZES_TO_TRY) {
      box.style.fontSize = `${scale * size}em`;
      if (box.scrollHeight <= box.clientHeight) break;
    }
  });
  return (
    <div ref={body} class="paper-body">
      {children}
    </div>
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
