// What every view of a child's side is made of.
import { msg } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { muted, toggleMute } from '../../app/players/preferences';
import { after } from '../../app/questions/after';
import type { Teammate } from '../../app/together/teammate';
import { usingTouch } from '../../platform/input-kind';
import { hasVoice } from '../../platform/speech';
import type { Message } from '../../rules/words/text';
import { Button } from '../kit/button';
import { Cat } from '../kit/cat';
import { useWords } from '../kit/use-words';
import { MoreBelow } from '../questions/more-below';
import { useDigitKeys } from '../questions/use-digit-keys';

export interface SideProps {
  mate: Teammate;
}

/** The two ends of the row of numbers. */
export const keysOf = ({ seat }: Teammate) => (seat === 0 ? '1234' : '7890');

/** A side can change because of the partner, under a finger that is already on its way. */
const SETTLES_MS = 600;

export function useSettled(): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => after(SETTLES_MS, () => setSettled(true)), []);
  return settled;
}

/** Reads its sentences, in its turn, as they appear where the child has read-aloud on, and whenever it is pressed. */
function Speaker({ mate, sentences }: SideProps & { sentences: readonly string[] }) {
  const { language, shown } = useWords();
  const { seat, team, session } = mate;
  const withdraw = useRef(() => {});
  const read = () => (withdraw.current = team.voice.read({ seat, sentences, language: language.id }));
  const [voiced, live] = [hasVoice(language.id), team.live.value];
  useEffect(() => {
    if (voiced && live && session.player.peek().settings.readAloud && !muted.peek()) read();
    return () => withdraw.current();
  }, [sentences.join(), voiced, live]);
  if (!voiced || sentences.length === 0) return null;

  const press = () => {
    if (muted.value) toggleMute();
    read();
  };
  const state = ['duo-reading', 'duo-queued'][team.voice.line.value.findIndex((each) => each.seat === seat)];
  return (
    <Button
      icon="shared/speaker"
      label={shown(msg`Read it to me`)}
      class={state}
      testId="read-aloud"
      onPress={press}
    />
  );
}

/** Whose side it is, and their tools. */
export function Head({
  mate,
  sentences,
  children,
}: SideProps & { sentences: readonly string[]; children?: ComponentChildren }) {
  const player = mate.session.player.value;
  return (
    <div class="duo-head">
      <Cat look={player} silent />
      <bdi class="duo-name">{player.name}</bdi>
      {children}
      <Speaker mate={mate} sentences={sentences} />
    </div>
  );
}

/** The part of a side that gives way, and scrolls where it must. */
export function Body({ children, class: extra = '' }: { children: ComponentChildren; class?: string }) {
  const part = useRef<HTMLDivElement>(null);
  return (
    <>
      <div ref={part} class={`duo-body ${extra}`} tabIndex={0}>
        {children}
      </div>
      <MoreBelow part={part} />
    </>
  );
}

interface GoOnProps extends SideProps {
  icon: string;
  words: Message;
  testId: string;
  disabled?: boolean;
  onPress(): void;
}

/** A side's bright button, which the child's first key presses. It takes no focus, because two children share that. */
export function GoOn({ mate, icon, words, testId, disabled, onPress }: GoOnProps) {
  const key = keysOf(mate).charAt(0);
  useDigitKeys(key, () => disabled || onPress());
  return (
    <Button icon={icon} class="bright duo-go-on" testId={testId} disabled={disabled} onPress={onPress}>
      {useWords().shown(words)} {!usingTouch.value && <kbd aria-hidden="true">{key}</kbd>}
    </Button>
  );
}
