import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { playablePacks } from '../../app/defense/questions';
import type { Topics } from '../../rules/defense/run';
import type { Pack } from '../../rules/quiz/pack';
import { SUBJECTS } from '../../rules/quiz/quiz-question';
import { useLatest } from '../kit/hooks';
import { Notice } from '../kit/notice';
import { Options } from '../kit/options';
import { Sprite } from '../kit/sprite';
import './pack-picker.css';

interface Props {
  topics: Topics;
  onChange(topics: Topics): void;
  /** The choices that only the game's own questions have. */
  children: ComponentChildren;
}

const option = (value: string | undefined, icon: string, name: string) => ({
  value,
  testId: value ? 'pick-pack' : 'pick-built-in',
  content: (
    <>
      <Sprite name={icon} />
      <bdi>{name}</bdi>
    </>
  ),
});

/** Offers the teacher's packs, where the device has any. */
export function PackPicker({ topics, onChange, children }: Props) {
  const packs = useSignal<Pack[]>([]);
  const gone = useSignal(false);
  const latest = useLatest(topics);
  const choose = (pack: string | undefined) => {
    const { difficulty, subjects } = latest.current;
    // A pack's run keeps subjects to fall back on.
    onChange({ difficulty, subjects: subjects.length > 0 ? subjects : [...SUBJECTS], ...(pack && { pack }) });
  };
  useEffect(() => {
    void playablePacks().then((found) => {
      const { pack } = latest.current;
      packs.value = found;
      gone.value = pack !== undefined && !found.some(({ id }) => id === pack);
      if (gone.value) choose(undefined);
    });
  }, []);

  return (
    <>
      {gone.value && <Notice>Your question pack is gone. Your run goes on with Mimi’s questions.</Notice>}
      {packs.value.length > 0 && (
        <Options
          legend="Which questions?"
          class="pack-picker"
          options={[
            option(undefined, 'shared/mimi', 'Mimi’s questions'),
            ...packs.value.map(({ id, name }) => option(id, 'shared/book', name)),
          ]}
          chosen={topics.pack}
          onChoose={choose}
        />
      )}
      {!topics.pack && children}
    </>
  );
}
