import { playSound } from '../../../../app/sound/sounds';
import { isPictured } from '../../../../rules/questions/card';
import type { Text } from '../../../../rules/words/text';
import { useDragAndDrop } from '../../../kit/use-drag';
import { placeAt } from '../../../kit/use-follow';
import { useWords } from '../../../kit/use-words';
import { CardFace } from '../../card-face';
import type { Size } from '../../figures/parts/drawing';
import './cards.css';
import './big-cards.css';

interface Props {
  text: Text;
  /** What a screen reader says after the text, such as where the card lies. */
  state?: Text;
  pressed?: boolean;
  class?: string;
  frame?: Size;
  testId: string;
  /** A card that the keyboard also reaches elsewhere needs no stop of its own. */
  skipped?: boolean;
  /** Without it the card is only a picture. */
  onTap?: () => void;
  /** `place` is the `data-place` under the finger, or `null` where there is none. */
  onDrop?: (place: number | null) => void;
}

/** A card or a tile, to tap or to drag. */
export function Card({
  text,
  state,
  pressed,
  class: extra = '',
  frame,
  testId,
  skipped,
  onTap,
  onDrop,
}: Props) {
  const dragging = useDragAndDrop({
    pieces: '.toy-card',
    onDrop({ at }) {
      playSound('pop');
      onDrop?.(placeAt(at) ?? null);
    },
  });
  const { shown, spoken } = useWords();
  const face = (
    <span>
      <CardFace text={text} frame={frame} />
    </span>
  );
  if (!onTap) return <span class={`toy-card ${extra}`}>{face}</span>;

  return (
    <button
      type="button"
      class={`toy-card ${extra}`}
      aria-label={state ? `${spoken(text)}, ${spoken(state)}` : spoken(text)}
      aria-pressed={pressed}
      tabIndex={skipped ? -1 : undefined}
      data-testid={testId}
      data-text={shown(text)}
      {...(onDrop && dragging)}
      onClick={() => {
        playSound('pop');
        onTap();
      }}
    >
      {face}
    </button>
  );
}

/** Sizes the cards of a table by how many stand side by side, and by the longest of their texts. */
export const sizeFor = (across: number, texts: readonly Text[], shown: (text: Text) => string) => ({
  '--across': across,
  '--letters': Math.max(
    2,
    ...texts.map((text) => (isPictured(text) ? 0 : shown(text).replace(/\d+\//, '').length)),
  ),
});
