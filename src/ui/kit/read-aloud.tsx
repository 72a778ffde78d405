import { t } from '@lingui/core/macro';
import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { language as onScreen } from '../../app/language/language';
import { askingAdult } from '../../app/language/wanted';
import { muted, settings, toggleMute } from '../../app/players/preferences';
import { canSpeak, narrate, readingAloud } from '../../app/sound/read-aloud';
import { hasVoice, sayAloud, sayNext } from '../../platform/speech';
import type { LanguageId } from '../../rules/words/language';
import { Button } from './button';
import { useWindowEvent } from './hooks';
import { linesIn } from './spoken-lines';
import { useWords } from './use-words';

/** A dialog's. It is true while a `ReadAloud` stands in the dialog, which then needs no speaker of its own. */
export const HasSpeaker = createContext<Signal<boolean> | null>(null);

/** Long enough for a menu to pop in, with the parts of it that load on demand. */
const SETTLES_MS = 350;

/** Where a speaker button stands, and how to stop what it said last. It falls silent when it goes. */
function useSpeaker() {
  const place = useRef<HTMLSpanElement>(null);
  const stop = useRef(() => {});
  useLayoutEffect(() => () => stop.current(), []);
  const button = (label: string, testId: string, read: () => void) => {
    const press = () => {
      if (muted.value) toggleMute();
      read();
    };
    return (
      <span ref={place} class="speaker-button">
        <Button icon="shared/speaker" label={label} testId={testId} onPress={press} />
      </span>
    );
  };
  return { place, stop, button };
}

interface Props {
  sentences: readonly string[];
  /** That of `useWords` unless it is given. */
  language?: LanguageId;
  /** Selects a part of the screen whose buttons it names before those in its row. */
  tools?: string;
}

/**
 * Reads its sentences as it appears where read-aloud is on, and again whenever it is pressed. With read-aloud on it
 * goes on to name the buttons in its row: unasked only those that it has not named yet.
 */
export function ReadAloud({ sentences, language, tools }: Props) {
  const { language: around } = useWords();
  const spokenIn = language ?? around.id;
  const { place, stop, button } = useSpeaker();
  const named = useRef(new Set<string>()).current;
  const dialogHasSpeaker = useContext(HasSpeaker);
  useLayoutEffect(() => {
    if (!dialogHasSpeaker) return;
    dialogHasSpeaker.value = true;
    return () => void (dialogHasSpeaker.value = false);
  }, []);

  const read = (say: typeof sayAloud) => {
    stop.current = say(sentences, spokenIn);
    const areas = readingAloud.peek()
      ? [tools && document.querySelector(tools), place.current?.closest('.row')]
      : [];
    for (const line of areas.flatMap((area) => (area ? linesIn(area, 'button') : []))) {
      if (!named.has(line.words)) sayNext(line, onScreen.peek().id);
      named.add(line.words);
    }
  };
  useEffect(() => {
    read(narrate);
    return () => stop.current();
  }, [sentences.join(), spokenIn]);
  const again = () => {
    named.clear();
    read(sayAloud);
  };
  return hasVoice(spokenIn) ? button(t`Read it to me`, 'read-aloud', again) : null;
}

interface MenuProps {
  /** Selects the element around it that it reads. */
  within?: string;
  /** Shows whether read-aloud is on or not. */
  always?: boolean;
}

/**
 * Reads a menu's words and buttons, and lights each in turn, so that a child who cannot read knows what a button does
 * before pressing it. It starts by itself where read-aloud is on, and any press stops it.
 */
export function ReadMenu({ within = 'dialog, .screen', always }: MenuProps) {
  const { place, stop, button } = useSpeaker();
  // The question for adults is there to be too hard to read.
  const showing = canSpeak.value && !askingAdult.value && (always ?? settings.value.readAloud);
  const timer = useRef(0);
  const read = (say: typeof sayAloud) => {
    const area = place.current?.closest(within);
    const topDialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    if (area && (topDialog?.contains(area) ?? true)) stop.current = say(linesIn(area), onScreen.peek().id);
  };
  const hush = () => {
    clearTimeout(timer.current);
    stop.current();
  };
  useEffect(() => {
    timer.current = window.setTimeout(() => read(narrate), SETTLES_MS);
    return hush;
  }, [showing, onScreen.value.id]);
  useWindowEvent('pointerdown', hush);
  useWindowEvent('keydown', hush);
  return showing ? button(t`Read it to me`, 'read-menu', () => read(sayAloud)) : null;
}
