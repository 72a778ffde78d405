import { msg } from '@lingui/core/macro';
import { useRef } from 'preact/hooks';
import { playSound } from '../../../app/sound/sounds';
import { Sprite } from '../../kit/sprite';
import { preventFling } from '../../kit/use-drag';
import { useWords } from '../../kit/use-words';
import { measureFaces } from '../faces';
import { Card, sizeFor } from './cards/card';
import { asLengths, spread } from './cards/fitting';
import { useTable } from './cards/use-table';
import type { AnswerProps } from './props';
import { useKept } from './toys/toy';

export function ManyAnswer({ input: { choices }, response, onChange }: AnswerProps<'many'>) {
  const pressedAt = useRef<number | null>(null);
  const { shown, language } = useWords();
  const [table, box] = useTable();
  const faces = measureFaces(choices, language);
  // A small still picture has room only for those of its big cards that are picked.
  const onlyPicked = !useKept(onChange) && faces.form !== 'short' && response.length > 0;
  const { across, card } = onlyPicked
    ? spread(faces, response.length, box, 1)
    : spread(faces, choices.length, box);
  const toggle = (place: number) =>
    onChange?.(response.includes(place) ? response.filter((other) => other !== place) : [...response, place]);

  /** A finger that slides from card to card picks them all. */
  function sweep({ buttons, clientX, clientY }: PointerEvent): void {
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-place]');
    const [from, here] = [pressedAt.current, Number(under?.dataset.place)];
    if (buttons === 0 || from === null || !under || here === from) return;
    const picked = new Set([...response, from, here]);
    if (picked.size === response.length) return;
    playSound('pop');
    onChange?.([...picked]);
  }

  return (
    <div
      ref={table}
      class={`card-table many ${faces.form} ${onChange ? '' : 'still'}`}
      style={{ ...sizeFor(across, choices, shown), ...asLengths('card', card) }}
      role="group"
      aria-label={shown(msg`Pick all that fit`)}
      onPointerMove={onChange && sweep}
      onTouchMove={onChange && preventFling}
      onPointerUp={() => (pressedAt.current = null)}
    >
      {choices.map((text, place) => {
        const picked = response.includes(place);
        if (onlyPicked && !picked) return null;
        return (
          <div
            key={place}
            class="many-place"
            data-place={place}
            onPointerDown={() => (pressedAt.current = place)}
          >
            <Card
              text={text}
              frame={faces.frame}
              class={picked ? 'picked' : ''}
              pressed={picked}
              testId="card"
              onTap={onChange && (() => toggle(place))}
            />
            <span class="tick">
              {picked && <Sprite name="menu/check" label={onChange ? undefined : shown(msg`Picked`)} />}
            </span>
          </div>
        );
      })}
    </div>
  );
}
